import { InputError } from '../errors/input-error';
import { Limit } from '../errors/limits';
import { cached } from './count-cache';
import { type Dictionary, dictionaryOf } from './dictionary';
import { scanning } from './scan';
import type { Table } from './table';

const MAX_CELLS = new Limit('EVENHAND_MAX_CELLS', 3_000_000);

/** A GROUP BY. Each combination of values that occurs is a cell; all lists run over the cells. */
export interface Counts {
  expressions: string[];
  /** For each expression, the text that it gives in each cell. */
  columns: Dictionary<string | null>[];
  rows: number[];
  /** For each summed expression, its sum in each cell. */
  sums: number[][];
}

/** Counts rows by some SQL expressions in one scan, or in none if they were counted before. */
export function countBy(table: Table, grouped: string[], summed: string[] = []): Promise<Counts> {
  const expressions = [...new Set(grouped)].sort();
  const keys = expressions.map((_, index) => `k${index}`);
  const totals = ['count(*)', ...summed.map((sql) => `coalesce(fsum(${sql}), 0)`)];
  const selected = [...expressions.map((sql, index) => `${sql} AS ${keys[index]}`), ...totals];
  // Casting after the grouping spares typed columns a conversion in every row.
  const sql = `
    SELECT * ${keys.length > 0 ? `REPLACE (${keys.map((key) => `${key}::VARCHAR AS ${key}`)})` : ''}
    FROM (SELECT ${selected} FROM ${table.from}
      GROUP BY ${keys.length > 0 ? keys.map((_, index) => index + 1) : '()'})
    LIMIT ${MAX_CELLS.value + 1}`;
  return cached(table.cacheFolder, sql, () => readCounts(table, sql, expressions, summed.length));
}

export async function countRows(table: Table): Promise<number> {
  return (await countBy(table, [])).rows[0];
}

function readCounts(
  table: Table,
  sql: string,
  expressions: string[],
  sums: number,
): Promise<Counts> {
  return scanning(table, async (connection) => {
    const result = await connection.run(sql);
    if (result.rowCount > MAX_CELLS.value) {
      throw new InputError(
        'TOO_MANY_GROUPS',
        `The attributes and classes have too many combinations of values. ${MAX_CELLS} Audit fewer attributes, or merge their values.`,
      );
    }
    const fetched = await result.getColumns();
    const column = (index: number): unknown[] => fetched[index] ?? [];
    const width = expressions.length;
    return {
      expressions,
      columns: expressions.map((_, index) => dictionaryOf(column(index) as (string | null)[])),
      rows: column(width).map(Number),
      sums: Array.from({ length: sums }, (_, index) => column(width + 1 + index) as number[]),
    };
  });
}
