import { cached } from './count-cache';
import type { Counter } from './counter';
import { scan } from './scan';
import { double } from './sql';
import type { Table } from './table';
import { codeSql, type Variable } from './variable';
import { firstRows } from './views';

/** Enough rows to find a typical value. */
const CENTRE_ROWS = 1000;

/** Sums over the rows of one cell in which a number is not missing. */
export interface NumberSums {
  rows: number;
  weights: number;
  squaredWeights: number;
  /** Weighted sums of each value's distance from the centre, and of its square. */
  distances: number;
  squaredDistances: number;
}

export interface MomentCells {
  /** For each number, the typical value that distances are measured from. */
  centres: number[];
  cells: { codes: number[]; rows: number; sums: NumberSums[] }[];
}

/**
 * What the means and variances of some SQL numbers need, for each combination of codes. The numbers
 * may use the names in `inputs`, whose SQL is then computed only once for each row.
 */
export async function sumMoments(
  { table, weight }: Counter,
  variables: readonly Variable[],
  numbers: readonly string[],
  inputs: Record<string, string>,
): Promise<MomentCells> {
  const named = Object.entries(inputs).map(([name, sql]) => `${sql} AS ${name}`);
  const withInputs = ({ from }: Table): string => `(SELECT *, ${named} FROM ${from})`;
  const medians = numbers.map((number) => `coalesce(median(${number}), 0)`);
  const [{ centres }] = await scan<Pick<MomentCells, 'centres'>>(
    table,
    `SELECT [${medians}] AS centres FROM ${withInputs(firstRows(table, CENTRE_ROWS))}`,
  );
  const distances = numbers.map((number, at) => `(${number}) - ${double(centres[at])} AS d${at}`);
  const keys = variables.map((_, at) => `k${at}`);
  const selected = [
    ...variables.map((variable, at) => `${variable.sql} AS ${keys[at]}`),
    ...distances,
    ...(weight ? [`${weight} AS w`] : []),
  ];
  // Spellings become codes after the grouping, which spares every row a look-up.
  const codes = variables.map((variable, at) => codeSql({ ...variable, sql: keys[at] }));
  const sql = `
    SELECT [${codes}]::INTEGER[] AS codes, count(*)::DOUBLE AS "rows",
      [${numbers.map((_, at) => sumsSql(`d${at}`, !!weight))}] AS sums
    FROM (SELECT ${selected} FROM ${withInputs(table)}) GROUP BY ${keys.join() || '()'} ORDER BY ${['codes', ...keys]}`;
  const cells = await cached(table.cacheFolder, sql, () =>
    scan<MomentCells['cells'][0]>(table, sql),
  );
  return { centres, cells };
}

function sumsSql(distance: string, isWeighted: boolean): string {
  const rows = `count(${distance})::DOUBLE`;
  const sum = (term: string): string => `coalesce(fsum(${isWeighted ? 'w * ' : ''}${term}), 0)`;
  const present = `(${distance} IS NOT NULL)::DOUBLE`;
  return `{
    'rows': ${rows},
    weights: ${isWeighted ? sum(present) : rows},
    squaredWeights: ${isWeighted ? sum(`w * ${present}`) : rows},
    distances: ${sum(distance)},
    squaredDistances: ${sum(`${distance} * ${distance}`)}}`;
}
