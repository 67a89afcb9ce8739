import { type CsvRecord, isFilled, looksLikeAmount } from './records';

/** The index of the record that holds the column names, below any titles and comments. */
export function findHeader(records: readonly CsvRecord[]): number {
  const rows = records.filter((record) => !isComment(record));
  const width = usualWidth(rows);
  const used = [...Array(width).keys()].filter((index) =>
    rows.some(({ cells }) => isFilled(cells[index])),
  );
  const filled = ({ cells }: CsvRecord): number => cells.filter(isFilled).length;
  const wide = records.filter((record) => record.badQuote || filled(record) > used.length / 2);
  // The first column may be an index, which pandas and R leave unnamed.
  const complete = (record: CsvRecord): boolean =>
    !isComment(record) &&
    !record.badQuote &&
    record.cells.length <= width + 1 &&
    used.slice(1).every((index) => isFilled(record.cells[index]));

  // The first wide line is the header, unless a complete line of names follows it.
  const better = wide.find(complete);
  if (better && readsAsNames(better, records)) return records.indexOf(better);
  const header = wide.find((record) => !isComment(record) || record.cells.length === width);
  return header ? records.indexOf(header) : 0;
}

/** The most common number of cells. A tie goes to the earlier records. */
export function usualWidth(records: readonly CsvRecord[]): number {
  const counts = new Map<number, number>();
  for (const { cells } of records) counts.set(cells.length, (counts.get(cells.length) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return [...counts].find(([, times]) => times === most)?.[0] ?? 0;
}

function isComment({ text }: CsvRecord): boolean {
  return /^#(?!\d)/.test(text);
}

/** Names are not numbers, and do not come again as values of their column. */
function readsAsNames(record: CsvRecord, records: readonly CsvRecord[]): boolean {
  const others = records.filter(({ text }) => text !== record.text);
  const recurs = (cell: string, index: number): boolean =>
    isFilled(cell) && others.some(({ cells }) => cells[index] === cell);
  return !record.cells.some((cell, index) => looksLikeAmount(cell) || recurs(cell, index));
}
