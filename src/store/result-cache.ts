import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { LRUCache } from 'lru-cache';
import { parseJson } from './json-list';

/** On disk. Parsed, JSON takes a little more. */
const CACHE_BYTES = 400e6;
/** Few, because a busy server fills the cache with small results that are quick to read again. */
const CACHED_FILES = 500;

const PARSERS: Record<string, (bytes: Buffer) => unknown> = {
  '.json': parseJson,
  '.u32': ({ buffer, byteOffset, length }) => new Uint32Array(buffer, byteOffset, length / 4),
  '.f64': ({ buffer, byteOffset, length }) => new Float64Array(buffer, byteOffset, length / 8),
};

/** The files of results, parsed. They never change, so what has been read once stays good. */
export class ResultCache {
  private readonly files = new LRUCache<string, { value: unknown }>({
    max: CACHED_FILES,
    maxSize: CACHE_BYTES,
    ignoreFetchAbort: true,
    fetchMethod: async (path, _stale, { options }) => {
      const bytes = await readFile(path);
      options.size = bytes.length;
      return { value: await PARSERS[extname(path)](bytes) };
    },
  });

  has(path: string): boolean {
    return this.files.has(path);
  }

  async read<Value>(path: string): Promise<Value> {
    return (await this.files.forceFetch(path)).value as Value;
  }
}
