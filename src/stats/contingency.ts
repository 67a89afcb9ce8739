import { upperTail } from './normal';

/** Counts by two codes, with their totals. */
interface Contingency {
  counts: number[][];
  rowTotals: number[];
  columnTotals: number[];
  total: number;
}

const sum = (terms: number[]): number => terms.reduce((total, term) => total + term, 0);
const pairs = (count: number): number => (count * (count - 1)) / 2;

export function crossTabulate(
  rows: Int32Array,
  height: number,
  columns: Int32Array,
  width: number,
): Contingency {
  const counts = Array.from({ length: height }, () => Array<number>(width).fill(0));
  for (let at = 0; at < rows.length; at++) counts[rows[at]][columns[at]]++;
  const columnTotals = counts[0].map((_, column) => sum(counts.map((row) => row[column])));
  return { counts, rowTotals: counts.map(sum), columnTotals, total: rows.length };
}

/** The sum of a term over the cells that are not empty. */
function sumCells(
  { counts, rowTotals, columnTotals }: Contingency,
  term: (count: number, rowTotal: number, columnTotal: number) => number,
): number {
  const terms = counts.flatMap((row, i) =>
    row.map((count, j) => count && term(count, rowTotals[i], columnTotals[j])),
  );
  return sum(terms);
}

/** Cramér's V, without corrections. It needs two rows and two columns that are not empty. */
export function cramersV(table: Contingency): number {
  const filled = [table.rowTotals, table.columnTotals].map((all) => all.filter(Boolean).length);
  const phiSquared = sumCells(table, (count, row, column) => count ** 2 / (row * column)) - 1;
  return Math.sqrt(Math.min(1, Math.max(0, phiSquared) / (Math.min(...filled) - 1)));
}

/** Hubert and Arabie's adjusted Rand index: 0 by chance, and 1 for the same partition. */
export function adjustedRandIndex(table: Contingency): number {
  const [rows, columns] = [table.rowTotals, table.columnTotals].map((all) => sum(all.map(pairs)));
  const expected = (rows * columns) / pairs(table.total);
  const most = (rows + columns) / 2;
  return most === expected ? 1 : (sumCells(table, pairs) - expected) / (most - expected);
}

/**
 * The one-sided p-value of the agreement in a square table, if its two codes were independent
 * (Cohen's kappa, with its variance under that hypothesis times `inflation`).
 */
export function agreementPValue(table: Contingency, inflation: number): number {
  const { counts, rowTotals, columnTotals, total } = table;
  const shares = rowTotals.map((rows, at) => [rows / total, columnTotals[at] / total]);
  const chance = sum(shares.map(([p, q]) => p * q));
  const variance = total * (chance + chance ** 2 - sum(shares.map(([p, q]) => p * q * (p + q))));
  // Half a row is the correction for continuity.
  const excess = sum(counts.map((row, at) => row[at])) - total * chance - 0.5;
  return excess > 0 ? upperTail(excess / Math.sqrt(inflation * variance)) : 1;
}

/**
 * The share of the entropy of the column code that the row code removes (Theil's U), from 0 to 1.
 * Each case is predicted from the other cases, so many small rows earn nothing by chance. Each
 * row is smoothed with one case for each column, spread as the columns' totals are.
 */
export function informationShare(table: Contingency): number {
  const { columnTotals, total } = table;
  const smoothing = columnTotals.length;
  const entropy = -sum(columnTotals.map((count) => count * Math.log(count / total)));
  const loss = -sumCells(table, (count, row, column) => {
    const chance = (count - 1 + (smoothing * column) / total) / (row - 1 + smoothing);
    return count * Math.log(chance);
  });
  return Math.max(0, 1 - loss / entropy);
}
