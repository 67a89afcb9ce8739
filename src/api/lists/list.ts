import { columnOf, type Key } from '../../store/result-index';
import type { Dictionary } from '../../tables/dictionary';

/** A list of results, which may be on disk. Columns say which items to fetch. */
export interface List<Item> {
  /** The same object for as long as the list is cached, to remember views of it by. */
  identity: object;
  length: number;
  column<Field extends keyof Item & string>(field: Field): Promise<Dictionary<Key<Item[Field]>>>;
  itemsAt(positions: readonly number[]): Promise<Item[]>;
}

export function listInMemory<Item>(items: readonly Item[]): List<Item> {
  const columns = new Map();
  return {
    identity: items,
    length: items.length,
    column: async (field) =>
      columns.get(field) ?? columns.set(field, columnOf(items, field)).get(field),
    itemsAt: async (positions) => positions.map((position) => items[position]),
  };
}
