import fc from 'fast-check';
import { auditFile } from '../../src/audit/audit-file';
import { shuffle, seededRandom } from '../../src/stats/random';
import { auditRows, toCsv } from '../support/audit';
import { scratchFile } from '../support/files';

const outputs = [{ name: 'outcome', labelColumn: 'label', scoreColumn: 'score', threshold: 0.5 }];

async function expectJoinToMatch(rowCount, seed, keyOf) {
  const random = seededRandom(seed);
  const rows = Array.from({ length: rowCount }, (_, id) => ({
    id,
    group: `g${Math.floor((3 * id) / rowCount)}`,
    label: Number(random() < 0.5),
    score: id > 0 && random() < 0.1 ? '' : random().toFixed(1 + (seed % 6)),
  }));
  const guesses = rows
    .filter(({ score }) => score !== '')
    .map(({ id, score }) => ({ score, id: keyOf(id) }));
  const labels = scratchFile(
    'labels.csv',
    toCsv(rows.map(({ id, group, label }) => ({ id, group, label }))),
  );
  const file = scratchFile('guesses.csv', toCsv(shuffle(guesses, random)));

  const joined = await auditFile(labels, {
    outputs,
    attributes: [{ column: 'group' }],
    predictions: { file, keyColumn: 'id' },
  });
  expect(joined.groups).toEqual((await auditRows(rows, { outputs })).groups);
}

test('predictions in a table of their own, in any order, audit as columns of the dataset do', async () => {
  const keyForms = fc.constantFrom(
    String,
    (id) => `${id}.0`,
    (id) => `" ${id} "`,
  );
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 3, max: 400 }), fc.nat(), keyForms, expectJoinToMatch),
    { numRuns: 12 },
  );
});

test('rows stay aligned across the row groups of a larger file, with keys as R writes them', async () => {
  await expectJoinToMatch(260_000, 2, (id) => (id > 0 && id % 1e5 === 0 ? `${id / 1e5}e+05` : id));
});

describe('keys past the first rows', () => {
  const ids = Array.from({ length: 31_000 }, (_, id) => id);
  const join = (ours, theirs) =>
    auditFile(scratchFile('labels.csv', toCsv(ours.map((id) => ({ id, group: 'a', label: 1 })))), {
      outputs,
      attributes: [{ column: 'group' }],
      predictions: {
        file: scratchFile('guesses.csv', toCsv(theirs.map((id) => ({ id, score: 0.9 })))),
        keyColumn: 'id',
      },
    });

  test.each([
    ['predictions', 'matched', [], [7]],
    ['dataset', 'matched', [7], []],
    ['predictions', 'unmatched', [], [-7, -7]],
    ['dataset', 'unmatched', [-7, -7], []],
    ['predictions', 'multiplying', Array(30_000).fill(7), Array(30_000).fill(7)],
  ])('must not repeat in the %s, %s', async (role, _, ours, theirs) => {
    await expect(join([...ids, ...ours], [...ids, ...theirs])).rejects.toThrow(
      new RegExp(`repeats in the ${role}, for example "-?7"`),
    );
  });

  test('may be empty more than once, and then match nothing', async () => {
    const { overall, notices } = await join([...ids, '', ''], [...ids, '', '', -1]);
    expect(overall[0]).toMatchObject({ size: 31_002, missingPredictions: 2 });
    expect(notices.map(({ message }) => message).join()).toContain('3 predictions matched no row');
  });
});
