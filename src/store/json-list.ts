import { open, writeFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { inPieces } from '../audit/pieces';

/** About as much as parses in 10 ms. */
const SLICE_BYTES = 1 << 20;
const LIST_START = '[\n';
const SEPARATOR = ',\n';
/** As long as the separator, so that every item is followed by the same number of bytes. */
const LIST_END = '\n]';

/** Writes ordinary JSON with an item on each line. Gives where each line starts, and the last ends. */
export async function writeJsonList(path: string, items: readonly unknown[]): Promise<number[]> {
  const offsets = [LIST_START.length];
  function* lines(): Iterable<string> {
    yield LIST_START;
    for (const [index, item] of items.entries()) {
      const json = JSON.stringify(item);
      offsets.push(offsets[index] + Buffer.byteLength(json) + SEPARATOR.length);
      yield index === 0 ? json : SEPARATOR + json;
    }
    yield LIST_END;
  }
  await writeFile(path, inPieces(lines()));
  return offsets;
}

/** Any JSON. Between the slices of a long list it lets other requests in. */
export async function parseJson(bytes: Buffer): Promise<unknown> {
  if (bytes.toString('utf8', 0, LIST_START.length) !== LIST_START) return JSON.parse(`${bytes}`);
  const slices: unknown[][] = [];
  let start = LIST_START.length;
  for (let end; (end = bytes.indexOf(SEPARATOR, start + SLICE_BYTES)) >= 0;) {
    slices.push(JSON.parse(`[${bytes.toString('utf8', start, end)}]`));
    start = end + SEPARATOR.length;
    await setImmediate();
  }
  return [...slices, JSON.parse(`[${bytes.toString('utf8', start)}`)].flat();
}

/** Some items of a list by position, with one read for each run of neighbours. */
export async function readJsonItems(
  path: string,
  offsets: ArrayLike<number>,
  positions: readonly number[],
): Promise<Map<number, unknown>> {
  const items = new Map<number, unknown>();
  const file = await open(path);
  const read = async ([first, end]: Run): Promise<void> => {
    const bytes = Buffer.alloc(offsets[end] - offsets[first] - SEPARATOR.length);
    await file.read({ buffer: bytes, position: offsets[first] });
    (JSON.parse(`[${bytes}]`) as unknown[]).forEach((item, index) =>
      items.set(first + index, item),
    );
  };
  await Promise.all(runsOf(positions, offsets).map(read)).finally(() => file.close());
  return items;
}

type Run = [first: number, end: number];

function runsOf(positions: readonly number[], offsets: ArrayLike<number>): Run[] {
  const runs: Run[] = [];
  for (const position of Uint32Array.from(positions).sort()) {
    const last = runs.at(-1);
    if (last?.[1] === position && offsets[position] - offsets[last[0]] < SLICE_BYTES) last[1]++;
    else runs.push([position, position + 1]);
  }
  return runs;
}
