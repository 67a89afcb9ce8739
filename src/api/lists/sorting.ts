import type { Key } from '../../store/result-index';
import type { List } from './list';

/** A field to sort by, lowest first. Nulls come last in either direction. */
export type SortKey<Item> = {
  [Field in keyof Item & string]: {
    field: Field;
    descending?: boolean | null;
    /** For a field that is not a number: the rank of each of its distinct values. */
    ranksOf?: (values: Key<Item[Field]>[]) => number[];
  };
}[keyof Item & string];

/** Ranks values by their places in a list. */
export function inOrderOf<Value>(order: readonly Value[]): (values: Value[]) => number[] {
  return (values) => values.map((value) => order.indexOf(value));
}

/** Alphabetical, but with numbers in numeric order. */
export function ranksOfTexts(texts: readonly string[]): number[] {
  const sorted = [...new Set(texts)].sort(new Intl.Collator('en', { numeric: true }).compare);
  const ranks = new Map(sorted.map((text, rank) => [text, rank]));
  return texts.map((text) => ranks.get(text)!);
}

/** Some positions of a list, in the order of their items. Ties keep their order. */
export async function sorted<Item>(
  list: List<Item>,
  positions: number[],
  keys: readonly SortKey<Item>[],
): Promise<number[]> {
  if (keys.length === 0) return positions;
  const columns = await Promise.all(keys.map((key) => numbersOf(list, positions, key)));
  return [...positions.keys()]
    .sort((a, b) => {
      for (const numbers of columns) {
        if (numbers[a] !== numbers[b]) return numbers[a] < numbers[b] ? -1 : 1;
      }
      return 0;
    })
    .map((index) => positions[index]);
}

async function numbersOf<Item>(
  list: List<Item>,
  positions: number[],
  { field, descending, ranksOf }: SortKey<Item>,
): Promise<number[]> {
  const { values, codes } = await list.column(field);
  const numbers = ranksOf?.(values) ?? (values as (number | null)[]);
  return positions.map((position) => {
    const number = numbers[codes[position]];
    if (number === null) return Infinity;
    return descending ? -number : number;
  });
}
