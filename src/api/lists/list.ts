import { columnOf, type Key, type ResultColumn } from '../../store/result-column';

/** A list of results, which may be on disk. Columns say which items to fetch. */
export interface List<Item> {
  /** The same object for as long as the list is cached, to remember views of it by. */
  identity: object;
  length: number;
  /** The two halves of a column are apart, since sorting by numbers needs only the codes. */
  codes(field: keyof Item & string): Promise<Uint32Array>;
  values<Field extends keyof Item & string>(
    field: Field,
  ): Promise<ResultColumn<Key<Item[Field]>>['values']>;
  itemsAt(positions: readonly number[]): Promise<Item[]>;
}

export function listInMemory<Item>(items: readonly Item[]): List<Item> {
  const columns = new Map();
  const column = <Field extends keyof Item>(field: Field): ResultColumn<Key<Item[Field]>> =>
    columns.get(field) ?? columns.set(field, columnOf(items, field)).get(field);
  return {
    identity: items,
    length: items.length,
    codes: async (field) => column(field).codes,
    values: async (field) => column(field).values,
    itemsAt: async (positions) => positions.map((position) => items[position]),
  };
}
