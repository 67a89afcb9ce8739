import type { DuckDBConnection } from '@duckdb/node-api';
import { withConnection, withRoomFor } from './database';
import { explainRefusal } from './refusal';
import type { Table } from './table';

/** In SQL, whether a CSV file may be read on several threads. */
export const THREADS_ALLOWED = "getvariable('one_thread') IS NULL";

export const ON_ONE_THREAD = 'SET VARIABLE one_thread = true';

/** Past this many columns, a scan needs a megabyte of the memory limit for each. */
const USUAL_COLUMNS = 600;

/** Runs work that reads a table. A fault in the user's data comes out as an InputError. */
export async function scanning<T>(
  table: Table,
  work: (connection: DuckDBConnection) => Promise<T>,
): Promise<T> {
  const width = table.columns.length;
  try {
    return await withRoomFor(width > USUAL_COLUMNS ? width : 0, () =>
      withConnection((connection) => withSecondTry(connection, work)),
    );
  } catch (error) {
    throw (await explainRefusal(table, error)) ?? (await table.explainFailure?.(error)) ?? error;
  }
}

/** Among many quotes, DuckDB's threads now and then disagree on where a row starts. */
async function withSecondTry<T>(
  connection: DuckDBConnection,
  work: (connection: DuckDBConnection) => Promise<T>,
): Promise<T> {
  try {
    return await work(connection);
  } catch (error) {
    if (!(error as Error).message.startsWith('Not implemented Error: The Parallel CSV'))
      throw error;
    await connection.run(ON_ONE_THREAD);
    return work(connection);
  }
}

/** The rows of a small result over a table. Cast counts to DOUBLE, or they arrive as bigints. */
export function scan<Row>(table: Table, sql: string): Promise<Row[]> {
  return scanning(
    table,
    async (connection) => (await connection.runAndReadAll(sql)).getRowObjectsJS() as Row[],
  );
}
