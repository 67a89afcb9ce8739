import fc from 'fast-check';
import { scan } from '../../../src/tables/scan';
import { cellsOf, open } from './support';

const storagesOf = ({ columns }) => columns.map(({ storage }) => storage);
const NEAR_MISSES = [
  '007',
  '+7',
  '-0',
  '7.0',
  '1e3',
  ' 7',
  '7 ',
  '1_0',
  '0x1F',
  '-',
  'NA',
  '2147483648',
  '٣',
];

test('a column of plain integers is read as integers, quoted or not', async () => {
  const table = await open('a,b,c,d\n1,"-20",,x\n,"0",,2\n999999999,"",,3\n');
  expect(storagesOf(table)).toEqual(['INTEGER', 'INTEGER', 'TEXT', 'TEXT']);
});

test('every value reads as it was written, however late the first that is no integer', async () => {
  const slip = fc.record({
    row: fc.nat(199),
    column: fc.nat(59),
    text: fc.constantFrom(...NEAR_MISSES),
    isQuoted: fc.boolean(),
  });
  const expectRoundTrip = async (width, separator, slips) => {
    const names = Array.from({ length: width }, (_, column) => `n${column}`);
    const rows = Array.from({ length: 200 }, (_, row) => names.map((_, at) => `${row * at + 1}`));
    const written = structuredClone(rows);
    for (const { row, column, text, isQuoted } of slips) {
      rows[row][column % width] = text;
      written[row][column % width] = isQuoted || text === separator ? `"${text}"` : text;
      if (text === '-0' && separator === '-') written[row][column % width] = '"-0"';
    }
    const csv = [names, ...written].map((cells) => `${cells.join(separator)}\r\n`).join('');
    expect(await cellsOf(await open(csv, { separator }))).toEqual([names, ...rows]);
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(2, 5, 60),
      fc.constantFrom(',', ';', '-'),
      fc.array(slip, { maxLength: 40, size: 'max' }),
      expectRoundTrip,
    ),
    { numRuns: 40 },
  );
});

test('a row of totals that the notice leaves out is not read, even between underscores', async () => {
  const table = await open(`a_b\n${'1_2\n'.repeat(70)}Total_140\n`, { separator: '_' });
  expect(table.notices.map(({ code }) => code)).toEqual(['TOTALS_DROPPED']);
  expect((await cellsOf(table)).slice(1)).toEqual(Array(70).fill(['1', '2']));
});

test("what one thread finds holds for the other threads' rows", async () => {
  const row = (a, b) => `${'x'.repeat(990)},${a},${b},1\n`;
  const quarter = row(7, 7).repeat(17_000);
  const table = await open(
    `note,a,b,c\n${quarter}${row('007', 7)}${quarter}${quarter}${row(7, '7.5')}${quarter}`,
  );
  expect(storagesOf(table)).toEqual(['TEXT', 'TEXT', 'TEXT', 'INTEGER']);
  expect(await scan(table, `SELECT min(c1) AS a, max(c2) AS b FROM ${table.from}`)).toEqual([
    { a: '007', b: '7.5' },
  ]);
});
