import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { parseJson, readJsonItems, writeJsonList } from '../../src/store/json-list';
import { scratchFolder } from '../support/files';

const path = join(scratchFolder(), 'list.json');

async function expectRoundTrip(items, positions) {
  const offsets = await writeJsonList(path, items);
  const bytes = readFileSync(path);
  const text = JSON.stringify(items);
  expect(JSON.stringify(JSON.parse(`${bytes}`))).toBe(text);
  expect(JSON.stringify(await parseJson(bytes))).toBe(text);
  const found = await readJsonItems(path, offsets, positions);
  expect(JSON.stringify(positions.map((at) => found.get(at)))).toBe(
    JSON.stringify(positions.map((at) => items[at])),
  );
}

test('a list is ordinary JSON, and is read back whole or by position', async () => {
  const lists = fc
    .array(fc.jsonValue({ stringUnit: 'binary' }))
    .chain((items) => fc.tuple(fc.constant(items), fc.shuffledSubarray([...items.keys()])));
  await fc.assert(fc.asyncProperty(lists, (list) => expectRoundTrip(...list)));
});

test('a long list is cut between items, whatever text they hold', async () => {
  const items = Array.from({ length: 30_000 }, (_, index) => [index, 'é,\n]\u2028'.repeat(20)]);
  await expectRoundTrip(items, [...items.keys()]);
});

test('a list that is gone is an error', async () => {
  await expect(readJsonItems(`${path}.gone`, [2, 5], [0])).rejects.toMatchObject({
    code: 'ENOENT',
  });
});
