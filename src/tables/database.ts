import { randomUUID } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type * as DuckDB from '@duckdb/node-api';
import { Limit } from '../errors/limits';

/** Past this, DuckDB spills to a temporary folder. */
const MEMORY_MEGABYTES = new Limit('EVENHAND_SCAN_MEMORY_MB', 700);
const USUAL_COLUMNS = 600;
const RESERVED_MEGABYTES_PER_COLUMN = 1;

let instance: Promise<DuckDB.DuckDBInstance> | undefined;
let wideScans = 0;

/** DuckDB loads at the first query, so that checking a large file on other threads can begin first. */
function start(): Promise<DuckDB.DuckDBInstance> {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- import() takes twice as long
  const { DuckDBInstance } = require('@duckdb/node-api') as typeof DuckDB;
  return DuckDBInstance.create(':memory:', {
    autoinstall_known_extensions: 'false',
    autoload_known_extensions: 'false',
    memory_limit: `${MEMORY_MEGABYTES.value}MB`,
    temp_directory: join(tmpdir(), `evenhand-spill-${randomUUID()}`),
  });
}

/** Runs work on a connection of its own to this process's in-memory DuckDB. */
export async function withConnection<T>(
  work: (connection: DuckDB.DuckDBConnection) => Promise<T>,
): Promise<T> {
  const connection = await (await (instance ??= start())).connect();
  try {
    return await work(connection);
  } finally {
    connection.closeSync();
  }
}

/** The rows of a small result. Cast counts to DOUBLE, or they arrive as bigints. */
export function query<Row>(sql: string): Promise<Row[]> {
  return withConnection(
    async (connection) => (await connection.runAndReadAll(sql)).getRowObjectsJS() as Row[],
  );
}

/**
 * For work on very many columns at once. DuckDB reserves buffers for each, which count toward its
 * limit though they stay mostly untouched, so the usual limit would refuse work that fits.
 */
export async function withRoomFor<T>(columnCount: number, work: () => Promise<T>): Promise<T> {
  const needed = columnCount * RESERVED_MEGABYTES_PER_COLUMN;
  if (columnCount <= USUAL_COLUMNS || needed <= MEMORY_MEGABYTES.value) return work();
  wideScans++;
  try {
    await query(`SET memory_limit = '${needed}MB'`);
    return await work();
  } finally {
    if (--wideScans === 0) await query(`SET memory_limit = '${MEMORY_MEGABYTES.value}MB'`);
  }
}
