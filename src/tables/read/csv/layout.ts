import { InputError } from '../../../errors/input-error';
import { count, quote } from '../../../errors/wording';
import { checkColumnCount, emptyFile, type Source } from '../source';
import { findHeader, usualWidth } from './header';
import { type CsvRecord, isFilled } from './records';
import { integerColumns } from './integers';
import { readSample, type SampledRecord } from './sample';

/** How a delimited file is laid out, as its first lines show. */
export interface Layout {
  separator: string;
  header: SampledRecord;
  /** The header's cells, lined up with the columns. */
  names: string[];
  /** The cells in a row. Any past the names are empty, left by trailing separators. */
  width: number;
  /** The columns that hold only integers so far. */
  integers: number[];
}

export function findLayout(source: Source): Layout {
  const { separator, records } = readSample(source);
  const { headerRow } = source.options;
  if (headerRow && records[0]?.line !== headerRow) {
    throw new InputError(
      'INVALID_HEADER_ROW',
      `Line ${count(headerRow)} of ${quote(source.name)} holds no column names. Check the headerRow option.`,
      ['headerRow'],
    );
  }
  if (records.length === 0) throw emptyFile(source);
  const [header, ...rows] = records.slice(headerRow ? 0 : findHeader(records));
  const width = rows.length > 0 ? usualWidth(rows) : header.cells.length;
  const names = lineUp(header.cells, rows, width, separator);
  checkColumnCount(source, names.length);
  const isTrailing = width > names.length && !rows.every(({ cells }) => isFilled(cells.at(-1)));
  return {
    separator,
    header,
    names,
    width: isTrailing ? width : names.length,
    // A minus sign would pass for the separator.
    integers: separator === '-' ? [] : integerColumns(rows, names.length),
  };
}

/** Adds the name that R leaves out above row names, and drops those of trailing separators. */
function lineUp(cells: string[], rows: CsvRecord[], width: number, separator: string): string[] {
  const hasRowNames =
    width === cells.length + 1 &&
    rows.some((row) => isFilled(row.cells[cells.length])) &&
    new Set(rows.map((row) => row.cells[0])).size === rows.length &&
    // With commas, an extra cell could as well be the decimals of a number.
    rows.every((row) => row.cells.length === width && (separator !== ',' || row.text[0] === '"'));
  if (hasRowNames) return ['', ...cells];
  const last = cells.findLastIndex(
    (cell, index) => isFilled(cell) || rows.some((row) => isFilled(row.cells[index])),
  );
  return cells.slice(0, last + 1);
}
