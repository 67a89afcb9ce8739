import { LRUCache } from 'lru-cache';
import { type Page, type PageArgs, pageOf } from '../schema/paging';
import type { Conditions } from './conditions';
import { filtered } from './filtering';
import type { List } from './list';
import { sorted, type SortKey } from './sorting';

/** Which items of a list to give, and in what order. */
export interface View<Item> {
  /** The first position and the one past the last. Default: the whole list. */
  range?: [number, number];
  where?: Conditions<Item>;
  orderBy?: readonly SortKey<Item>[];
}

const VIEWS_KEPT = 200;
const POSITIONS_KEPT = 1e6;

/** A list's recent views, which go when the list leaves the result cache. */
const recentViews = new WeakMap<object, LRUCache<string, Uint32Array>>();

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

async function positionsIn<Item>(list: List<Item>, view: View<Item>): Promise<Uint32Array> {
  const [start, end] = view.range ?? [0, list.length];
  const positions = new Uint32Array(end - start);
  for (let at = 0; at < positions.length; at++) positions[at] = start + at;
  return sorted(list, await filtered(list, positions, view.where ?? {}), view.orderBy ?? []);
}

function viewsOf({ identity }: { identity: object }): LRUCache<string, Uint32Array> {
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
