import type { Condition, Conditions, PartRule } from './conditions';
import type { List } from './list';

type Entry<Item> = [keyof Item & string, Condition<unknown> | PartRule<unknown>[]];

const [UNASKED, YES, NO] = [0, 1, 2];

/** Those of some positions whose items meet all the conditions. */
export async function filtered<Item>(
  list: List<Item>,
  positions: Uint32Array,
  where: Conditions<Item>,
): Promise<Uint32Array> {
  for (const [field, condition] of Object.entries(where) as Entry<Item>[]) {
    for (const rule of rulesOf(condition)) {
      if (positions.length === 0) return positions;
      const [values, codes] = await Promise.all([list.values(field), list.codes(field)]);
      positions = following(rule, positions, values, codes, codes.length / list.length);
    }
  }
  return positions;
}

/** A plain value is a list of one part. In a real list, a null only fills the row. */
function rulesOf(condition: Entry<unknown>[1] = []): PartRule<unknown>[] {
  if (!Array.isArray(condition)) return [{ matches: condition, isWanted: true }];
  return condition.map(({ matches, isWanted }) => ({
    matches: (part) => part !== null && matches(part),
    isWanted,
  }));
}

function following(
  { matches, isWanted }: PartRule<unknown>,
  positions: Uint32Array,
  values: unknown[],
  codes: Uint32Array,
  width: number,
): Uint32Array {
  const answers = new Uint8Array(values.length);
  const kept = new Uint32Array(positions.length);
  let count = 0;
  for (let index = 0; index < positions.length; index++) {
    const start = positions[index] * width;
    let isFound = false;
    for (let at = start; at < start + width && !isFound; at++) {
      const code = codes[at];
      if (answers[code] === UNASKED) answers[code] = matches(values[code]) ? YES : NO;
      isFound = answers[code] === YES;
    }
    if (isFound === isWanted) kept[count++] = positions[index];
  }
  return kept.slice(0, count);
}
