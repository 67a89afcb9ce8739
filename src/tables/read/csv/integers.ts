import type { CsvRecord } from './records';

/** A pattern for nothing, or for a 32-bit integer that prints just as it was written: not 007, +7 or 7.0. */
export const INTEGER = '(?:[1-9]\\d{0,8}|0|-[1-9]\\d{0,8}|)';
const INTEGER_CELL = new RegExp(`^${INTEGER}$`);

/** The columns that hold only integers in some rows. DuckDB reads and stores those twice as fast. */
export function integerColumns(rows: readonly CsvRecord[], columnCount: number): number[] {
  return [...Array(columnCount).keys()].filter(
    (column) =>
      rows.some(({ cells }) => cells[column]) && rows.every((row) => hasInteger(row, column)),
  );
}

export function hasInteger({ cells }: CsvRecord, column: number): boolean {
  return INTEGER_CELL.test(cells[column] ?? '');
}
