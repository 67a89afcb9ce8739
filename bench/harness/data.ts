import { existsSync, mkdirSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { literal } from '../../src/tables/sql';
import { bare } from './bare';

export const DATA_FOLDER = resolve(process.env.EVENHAND_BENCH_DATA ?? join(__dirname, '../data'));

/** A public dataset, which is not in the repository. */
export function referenceData(name: string): string {
  return resolve(
    __dirname,
    '../..',
    process.env.EVENHAND_REFERENCE_DIR ?? '../shared',
    'data',
    name,
  );
}

/** A file of a query's rows, in the format that its name says. It is made once and kept. */
export async function generated(name: string, select: string): Promise<string> {
  const path = join(DATA_FOLDER, name);
  if (!existsSync(path)) {
    mkdirSync(DATA_FOLDER, { recursive: true });
    const draft = join(DATA_FOLDER, `draft-${process.pid}-${name}`);
    await bare(`COPY (${select}) TO ${literal(draft)}`);
    renameSync(draft, path);
  }
  return path;
}

/** SQL: a number in [0, 1) that depends only on the row number `i` and the salt. */
export const uniform = (salt: number): string =>
  `((hash(hash(i) // 64 + ${salt}) >> 11) / 2 ** 53)`;

/** SQL: a whole number from 0 to under `count`. */
export const pick = (count: number, salt: number): string =>
  `floor(${count} * ${uniform(salt)})::INTEGER`;

/** SQL: columns that nothing reads. */
export const filler = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => `${pick(1000, 10 + index)} AS extra${index}`);

/** SQL: one of some values, each equally likely. */
export const oneOf = (values: string[], salt: number): string =>
  `[${values.map(literal)}][1 + ${pick(values.length, salt)}]`;
