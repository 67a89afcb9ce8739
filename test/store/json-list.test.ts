import fc from 'fast-check';
import { parseSlicedJson, toSlicedJson } from '../../src/store/sliced-json';

async function expectRoundTrip(value) {
  const text = [...toSlicedJson(value)].join('');
  expect(JSON.stringify(JSON.parse(text))).toBe(JSON.stringify(value));
  expect(JSON.stringify(await parseSlicedJson(Buffer.from(text)))).toBe(JSON.stringify(value));
  return text;
}

test('any value is written as ordinary JSON, and read back', async () => {
  await fc.assert(
    fc.asyncProperty(fc.jsonValue(), async (value) => void (await expectRoundTrip(value))),
  );
});

test('a long list is cut between items, whatever text they hold', async () => {
  const items = Array.from({ length: 30_000 }, (_, index) => [
    index,
    { name: 'é,\n]\u2028'.repeat(20) },
  ]);
  expect((await expectRoundTrip(items)).split('\n').length).toBeGreaterThan(3);
});
