import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AuditResult } from '../audit/result';
import { parseJson, writeJsonList } from './json-list';
import { indexFiles } from './result-index';
import { fromParts, type ResultParts, toParts } from './result-parts';

/** A shorter list is read whole in a few milliseconds. */
const FEWEST_INDEXED_BYTES = 500_000;
/** The files of an index have more dots. */
const PART_FILE = /^(\w+)\.json$/;

export const resultFile = (folder: string, name: string): string => join(folder, `${name}.json`);

/** Each part of a result is a JSON file, so that a query reads only what it asks for. */
export async function writeResult(folder: string, result: AuditResult): Promise<void> {
  const write = (name: string, value: unknown): Promise<void> =>
    writeFile(resultFile(folder, name), JSON.stringify(value));
  const writePart = async ([name, part]: [string, unknown]): Promise<void> => {
    if (!Array.isArray(part)) return write(name, part);
    const offsets = await writeJsonList(resultFile(folder, name), part);
    if (offsets.at(-1)! < FEWEST_INDEXED_BYTES) return;
    for (const file of indexFiles(name, part, offsets)) await write(...file);
  };
  await Promise.all(Object.entries(toParts(result)).map(writePart));
}

export async function readResult(folder: string): Promise<AuditResult> {
  const parts: Record<string, unknown> = {};
  for (const file of await readdir(folder)) {
    const name = PART_FILE.exec(file)?.[1];
    if (name) parts[name] = await parseJson(await readFile(join(folder, file)));
  }
  return fromParts(parts as unknown as ResultParts);
}

export async function resultBytes(folder: string): Promise<number> {
  const files = await Promise.all((await readdir(folder)).map((file) => stat(join(folder, file))));
  return files.reduce((sum, { size }) => sum + size, 0);
}
