import type { AttributeValue } from '../../analyses/group-key';
import type { Key } from '../../store/result-column';
import { leadingNumber } from '../../tables/categories';
import type { List } from './list';
import { radixSorted } from './radix-sort';

/**
 * A field to sort by, lowest first. A null number comes last in either direction. A list sorts
 * part by part, before any longer list that starts with it.
 */
export type SortKey<Item> = {
  [Field in keyof Item & string]: {
    field: Field;
    descending?: boolean | null;
    /** For a field that is not a number: the rank of each of its distinct values or parts. */
    ranksOf?: (values: NonNullable<Key<Item[Field]>>[]) => number[];
  };
}[keyof Item & string];

/** Ranks values by their places in a list. */
export function inOrderOf<Value>(order: readonly Value[]): (values: Value[]) => number[] {
  return (values) => values.map((value) => order.indexOf(value));
}

/** Numbers first, in numeric order, then words alphabetically, then null. */
export function ranksOfTexts(texts: readonly (string | null)[]): number[] {
  // The collator puts `d2` before `d10`, but it reads neither signs nor decimals.
  const { compare } = new Intl.Collator('en', { numeric: true });
  const sorted = [...new Set(texts)]
    .filter((text) => text !== null)
    .map((text) => ({ text, number: leadingNumber(text) }))
    .sort((a, b) => (a.number === b.number ? compare(a.text, b.text) : a.number - b.number));
  const ranks = new Map<string | null, number>(sorted.map(({ text }, rank) => [text, rank]));
  return texts.map((text) => ranks.get(text) ?? sorted.length);
}

/** By attribute, then by value. */
export function ranksOfKeyParts(parts: readonly AttributeValue[]): number[] {
  const attributes = ranksOfTexts(parts.map(({ attribute }) => attribute));
  const values = ranksOfTexts(parts.map(({ value }) => value));
  return attributes.map((rank, at) => rank * (parts.length + 1) + values[at]);
}

/** Some positions of a list, in the order of their items. Ties keep their order. */
export async function sorted<Item>(
  list: List<Item>,
  positions: Uint32Array,
  keys: readonly SortKey<Item>[],
): Promise<Uint32Array> {
  if (positions.length < 2) return positions;
  // Each pass keeps the order of ties, so the key that matters most goes last.
  for (const { field, descending, ranksOf } of keys.toReversed()) {
    const codes = await list.codes(field);
    const ranks = ranksOf && ranksByCode(await list.values(field), ranksOf);
    const width = codes.length / list.length;
    for (let slot = width - 1; slot >= 0; slot--) {
      const places = new Uint32Array(positions.length);
      for (let at = 0; at < positions.length; at++) {
        const code = codes[positions[at] * width + slot];
        const rank = ranks ? ranks[code] : code;
        // Either way 0, the code of null, wraps round to the highest place.
        places[at] = descending ? ~rank : rank - 1;
      }
      positions = radixSorted(positions, places);
    }
  }
  return positions;
}

/** From 1, which goes to the null that fills a short list. */
function ranksByCode<Value>(
  [, ...values]: [null, ...Value[]],
  ranksOf: (values: Value[]) => number[],
): number[] {
  return [1, ...ranksOf(values).map((rank) => rank + 2)];
}
