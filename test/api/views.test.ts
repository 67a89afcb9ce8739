import 'reflect-metadata';
import fc from 'fast-check';
import { areAttributes, hasValues, is, lacksAttributes } from '../../src/api/lists/conditions';
import { listInMemory } from '../../src/api/lists/list';
import { radixSorted } from '../../src/api/lists/radix-sort';
import { inOrderOf, ranksOfKeyParts, ranksOfTexts } from '../../src/api/lists/sorting';
import { pageOfView } from '../../src/api/lists/views';

// Expected values come from the language's own filter and stable sort.
const NAMES = ['age', 'race', 'sex'];
const GRADES = ['low', 'middle', 'high'];
const names = fc.shuffledSubarray(NAMES);
const key = names.chain((chosen) =>
  fc.tuple(
    ...chosen.map((attribute) =>
      fc.record({ attribute: fc.constant(attribute), value: fc.constantFrom('a', 'b', null) }),
    ),
  ),
);
const number = fc.oneof(fc.integer({ min: -2, max: 2 }), fc.double({ noNaN: true }));
const items = fc.array(
  fc.record({ key, names, grade: fc.constantFrom(...GRADES), score: fc.option(number) }),
  { size: 'medium' },
);

const nodesOf = async (list, view) => (await pageOfView(listInMemory(list), {}, view)).nodes;

test('keys of any size sort as numbers, and ties keep their order', () => {
  const keys = fc.array(fc.oneof(fc.nat(3), fc.nat(5000), fc.nat(2 ** 32 - 1)), { size: 'medium' });
  fc.assert(
    fc.property(keys, (list) => {
      const actual = radixSorted(Uint32Array.from(list.keys()), Uint32Array.from(list));
      expect([...actual]).toEqual([...list.keys()].sort((a, b) => list[a] - list[b]));
    }),
  );
});

test('a view keeps the items that meet every condition', async () => {
  const wanted = fc.record({ grade: fc.option(fc.constantFrom(...GRADES)), key, open: names });
  await fc.assert(
    fc.asyncProperty(items, wanted, async (list, { grade, key, open }) => {
      const has = (item, { attribute, value }) =>
        item.key.some((part) => part.attribute === attribute && part.value === value);
      expect(
        await nodesOf([...list], { where: { grade: is(grade), key: hasValues(key) } }),
      ).toEqual(
        list.filter((item) => (!grade || item.grade === grade) && key.every((p) => has(item, p))),
      );
      expect(await nodesOf([...list], { where: { key: lacksAttributes(open) } })).toEqual(
        list.filter((item) => item.key.every(({ attribute }) => !open.includes(attribute))),
      );
      expect(await nodesOf([...list], { where: { names: areAttributes(open) } })).toEqual(
        list.filter((item) => `${item.names.toSorted()}` === `${open.toSorted()}`),
      );
    }),
  );
});

test('a view sorts by several fields, with null numbers last in either direction', async () => {
  await fc.assert(
    fc.asyncProperty(items, fc.boolean(), fc.boolean(), async (list, byGrade, descending) => {
      const compareScores = (a, b) => {
        if (a === b) return 0;
        if (a === null || b === null) return a === null ? 1 : -1;
        return a < b === descending ? 1 : -1;
      };
      const expected = list.toSorted(
        (a, b) =>
          (byGrade && GRADES.indexOf(a.grade) - GRADES.indexOf(b.grade)) ||
          compareScores(a.score, b.score),
      );
      const orderBy = [
        ...(byGrade ? [{ field: 'grade', ranksOf: inOrderOf(GRADES) }] : []),
        { field: 'score', descending },
      ];
      expect(await nodesOf(list, { orderBy })).toEqual(expected);
    }),
  );
});

test('lists sort part by part, the shorter first', async () => {
  await fc.assert(
    fc.asyncProperty(items, fc.boolean(), async (list, descending) => {
      const expected = list.toSorted(
        (a, b) => (descending ? -1 : 1) * a.names.join('').localeCompare(b.names.join('')),
      );
      const orderBy = [{ field: 'names', ranksOf: ranksOfTexts, descending }];
      expect(await nodesOf(list, { orderBy })).toEqual(expected);
    }),
  );
});

test('values sort as numbers, signs and decimals included, and missing ones last', async () => {
  const values = ['-20', '-3', '1', '2.25', '2.5', '10', 'd2', 'd10', 'E', null];
  const expected = ['age', 'band'].flatMap((attribute) =>
    values.map((value) => ({ key: [{ attribute, value }] })),
  );
  const shuffled = fc.shuffledSubarray(expected, { minLength: expected.length });
  const orderBy = [{ field: 'key', ranksOf: ranksOfKeyParts }];
  await fc.assert(
    fc.asyncProperty(shuffled, async (list) => {
      expect(await nodesOf(list, { orderBy })).toEqual(expected);
    }),
  );
});
