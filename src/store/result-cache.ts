import { readFile, stat } from 'node:fs/promises';
import { LRUCache } from 'lru-cache';
import { nullIfMissing, parseJson } from './json-list';

/** Of JSON text. Parsed, it takes a little more. */
const CACHE_BYTES = 400e6;
/** Few, because a busy server fills the cache with small results that are quick to read again. */
const CACHED_FILES = 500;

/** The files of results, parsed. They never change, so what has been read once stays good. */
export class ResultCache {
  private readonly files = new LRUCache<string, { value: unknown }>({
    max: CACHED_FILES,
    maxSize: CACHE_BYTES,
    ignoreFetchAbort: true,
    fetchMethod: async (path, _stale, { options }) => {
      const json = (await readFile(path).catch(nullIfMissing)) ?? Buffer.from('null');
      options.size = json.length;
      return { value: await parseJson(json) };
    },
  });

  /** How much `read` would have to load. */
  async bytesToLoad(path: string): Promise<number> {
    return this.files.has(path) ? 0 : ((await stat(path).catch(() => null))?.size ?? 0);
  }

  /** Null if there is no such file, as for a section that the audit did not run. */
  async read<Value>(path: string): Promise<Value | null> {
    return (await this.files.forceFetch(path)).value as Value | null;
  }
}
