import { numbersAmong } from './numbers';
import { scan } from './scan';
import { fold, foldSql, MISSING_WORDS } from './spelling';
import { isOneOf } from './sql';
import type { Column, Table } from './table';

interface ColumnProfile {
  name: string;
  type: 'TEXT' | 'NUMBER' | 'BOOLEAN' | 'LIST';
  missingCount: number;
  distinctCount: number;
}

const BOOLEAN_WORDS = ['true', 'false', 'yes', 'no'];

/** Each column's type and counts. One column at a time keeps memory bounded on wide tables. */
export async function profileColumns(table: Table): Promise<ColumnProfile[]> {
  const numbers = await numbersAmong(table, table.columns);
  const profiles: ColumnProfile[] = [];
  for (const column of table.columns) {
    const profile =
      column.storage === 'TEXT'
        ? profileText(table, column, numbers.has(column))
        : profileTyped(table, column);
    profiles.push({ name: column.name, ...(await profile) });
  }
  return profiles;
}

async function profileTyped(table: Table, column: Column): Promise<Omit<ColumnProfile, 'name'>> {
  const { storage, sql } = column;
  // Lists are told apart by their hashes, which take far less memory.
  const value = storage === 'LIST' ? `if(${sql} IS NULL, NULL, hash(${sql}))` : sql;
  const kept = `if(${isOneOf(`(${value})::VARCHAR`, column.missingValues ?? [])}, NULL, ${value})`;
  const [counts] = await scan<{ missingCount: number; distinctCount: number }>(
    table,
    `SELECT (count(*) - count(value))::DOUBLE AS missingCount, count(DISTINCT value)::DOUBLE AS distinctCount
     FROM (SELECT ${kept} AS value FROM ${table.from})`,
  );
  return { type: storage === 'LIST' || storage === 'BOOLEAN' ? storage : 'NUMBER', ...counts };
}

/** Spellings count as one value. Words such as NA are missing among numbers, but values among text. */
async function profileText(
  table: Table,
  column: Column,
  isNumeric: boolean,
): Promise<Omit<ColumnProfile, 'name'>> {
  const blanks = ['', ...(column.missingValues ?? []).map(fold)];
  const [counts] = await scan<
    Record<'blankRows' | 'wordRows' | 'words' | 'booleans' | 'others', number>
  >(
    table,
    `SELECT coalesce(sum(rows) FILTER (kind = 'blank'), 0)::DOUBLE AS blankRows,
       coalesce(sum(rows) FILTER (kind = 'word'), 0)::DOUBLE AS wordRows,
       count(*) FILTER (kind = 'word')::DOUBLE AS words,
       count(*) FILTER (kind = 'boolean')::DOUBLE AS booleans,
       count(*) FILTER (kind = 'other')::DOUBLE AS others
     FROM (
       SELECT sum(rows) AS rows, CASE
         WHEN folded IS NULL OR ${isOneOf('folded', blanks)} THEN 'blank'
         WHEN ${isOneOf('folded', MISSING_WORDS)} THEN 'word'
         WHEN ${isOneOf('folded', BOOLEAN_WORDS)} THEN 'boolean'
         ELSE 'other' END AS kind
       FROM (
         SELECT ${foldSql('value')} AS folded, rows
         FROM (SELECT ${column.sql} AS value, count(*) AS rows FROM ${table.from} GROUP BY 1))
       GROUP BY folded)`,
  );
  const { blankRows, wordRows, words, booleans, others } = counts;
  const typed = { missingCount: blankRows + wordRows, distinctCount: booleans + others };
  if (booleans > 0 && others === 0) return { type: 'BOOLEAN', ...typed };
  if (isNumeric) return { type: 'NUMBER', ...typed };
  return { type: 'TEXT', missingCount: blankRows, distinctCount: typed.distinctCount + words };
}
