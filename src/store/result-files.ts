import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { AuditResult } from '../audit/result';
import { InputError } from '../errors/input-error';
import { parseJson, writeJsonList } from './json-list';
import { indexFiles } from './result-index';
import { fromParts, type ResultParts, toParts } from './result-parts';

/** Each file of a result, with its size. It tells a part that never ran from one that is gone. */
export type Contents = Record<string, number>;
export const CONTENTS_FILE = 'contents.json';

/** A shorter list is read whole in a few milliseconds. */
const FEWEST_INDEXED_BYTES = 500_000;
/** The files of an index have more dots. */
const PART_FILE = /^(\w+)\.json$/;

export const partFile = (name: string): string => `${name}.json`;

/** Each part of a result is a JSON file, so that a query reads only what it asks for. */
export async function writeResult(folder: string, result: AuditResult): Promise<void> {
  const contents: Contents = {};
  const write = (file: string, data: string | NodeJS.TypedArray): Promise<void> => {
    contents[file] = Buffer.byteLength(data);
    return writeFile(join(folder, file), data);
  };
  const writePart = async ([name, part]: [string, unknown]): Promise<void> => {
    const file = partFile(name);
    if (!Array.isArray(part)) return write(file, JSON.stringify(part));
    const offsets = await writeJsonList(join(folder, file), part);
    contents[file] = offsets.at(-1)!;
    if (contents[file] < FEWEST_INDEXED_BYTES) return;
    for (const indexFile of indexFiles(name, part, offsets)) await write(...indexFile);
  };
  await Promise.all(Object.entries(toParts(result)).map(writePart));
  await writeFile(join(folder, CONTENTS_FILE), JSON.stringify(contents));
}

export async function readResult(folder: string): Promise<AuditResult> {
  const parts: Record<string, unknown> = {};
  for (const file of Object.keys(await contentsOf(folder)).sort()) {
    const name = PART_FILE.exec(file)?.[1];
    if (name) parts[name] = await readJson(folder, file);
  }
  return fromParts(parts as unknown as ResultParts);
}

export async function resultBytes(folder: string): Promise<number> {
  return Object.values(await contentsOf(folder)).reduce((sum, bytes) => sum + bytes, 0);
}

export function refuseIfGone(error: NodeJS.ErrnoException): never {
  if (error.code !== 'ENOENT') throw error;
  throw new InputError(
    'NOT_FOUND',
    "The audit's result is gone: it has just been deleted, or the data directory lacks its files.",
  );
}

function contentsOf(folder: string): Promise<Contents> {
  return readJson(folder, CONTENTS_FILE) as Promise<Contents>;
}

function readJson(folder: string, file: string): Promise<unknown> {
  return readFile(join(folder, file)).then(parseJson, refuseIfGone);
}
