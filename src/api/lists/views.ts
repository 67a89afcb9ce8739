import { LRUCache } from 'lru-cache';
import { type Page, type PageArgs, pageOf } from '../schema/paging';
import type { Condition, Conditions } from './conditions';
import type { List } from './list';
import { sorted, type SortKey } from './sorting';

/** Which items of a list to give, and in what order. */
export interface View<Item> {
  /** The first position and the one past the last. Default: the whole list. */
  range?: [number, number];
  where?: Conditions<Item>;
  orderBy?: readonly SortKey<Item>[];
}

type Entry<Item> = [keyof Item & string, Condition<unknown>];

const VIEWS_KEPT = 200;
const POSITIONS_KEPT = 1e6;

/** A list's recent views, which go when the list leaves the result cache. */
const recentViews = new WeakMap<object, LRUCache<string, number[]>>();

/**
 * A page of a view. The view is remembered under the arguments that it was made from, so that each
 * further page costs only its own size.
 */
export async function pageOfView<Item>(
  list: List<Item> | null,
  { first, after, ...args }: PageArgs,
  view: View<Item>,
): Promise<Page<Item>> {
  if (list === null) return pageOf([], { first, after });
  const views = viewsOf(list);
  const key = JSON.stringify([args, view.range]);
  const positions = views.get(key) ?? (await positionsIn(list, view));
  views.set(key, positions);
  const page = pageOf(positions, { first, after });
  return { ...page, nodes: await list.itemsAt(page.nodes) };
}

async function positionsIn<Item>(list: List<Item>, view: View<Item>): Promise<number[]> {
  const [start, end] = view.range ?? [0, list.length];
  let positions: number[] = [];
  for (let position = start; position < end; position++) positions.push(position);
  for (const [field, meets] of Object.entries(view.where ?? {}) as Entry<Item>[]) {
    if (!meets) continue;
    const { values, codes } = await list.column(field);
    const answers = new Array<boolean | undefined>(values.length);
    positions = positions.filter((at) => (answers[codes[at]] ??= meets(values[codes[at]])));
  }
  return sorted(list, positions, view.orderBy ?? []);
}

function viewsOf({ identity }: { identity: object }): LRUCache<string, number[]> {
  const views =
    recentViews.get(identity) ??
    new LRUCache({
      max: VIEWS_KEPT,
      maxSize: POSITIONS_KEPT,
      sizeCalculation: (positions, key) => positions.length + key.length,
    });
  recentViews.set(identity, views);
  return views;
}
