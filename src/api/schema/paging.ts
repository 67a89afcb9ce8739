import { ArgsType, type ClassType, Int, ObjectType } from 'type-graphql';
import { InputError } from '../../errors/input-error';
import { count } from '../../errors/wording';
import type { Collection, Where } from '../../store/collection';
import type { StoredRecord } from '../../store/records';
import { Field, NullableField } from './decorators';

const LARGEST_PAGE = 1000;

@ArgsType()
export class PageArgs {
  @NullableField(
    () => Int,
    `How many nodes to give: ${count(LARGEST_PAGE)} at most, and by default.`,
  )
  first?: number | null;

  @NullableField(() => String, 'The endCursor of the page before.')
  after?: string | null;
}

@ObjectType({ description: 'Where a page ends.' })
export class PageInfo {
  @Field(() => Boolean, 'Whether more nodes follow.') hasNextPage!: boolean;
  @NullableField(() => String, 'Pass it as `after` for the next page.') endCursor!: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  readonly totalCount: number | Promise<number>;
  pageInfo: PageInfo;
}

/** The type of a page of nodes: `GroupConnection` for `Group`. */
export function connectionOf(name: string, node: () => ClassType): ClassType {
  @ObjectType(`${name}Connection`, { description: `A page of ${name} nodes.` })
  class Connection {
    @Field(() => [node()], 'The nodes of this page.') nodes!: unknown[];
    @Field(() => Int, 'How many nodes match, on all pages together.') totalCount!: number;
    @Field(() => PageInfo, 'Where this page ends.') pageInfo!: PageInfo;
  }
  return Connection;
}

/** A page of a list that never changes, so that a position can be its cursor. */
export function pageOf<Item>(items: ArrayLike<Item>, page: PageArgs): Page<Item> {
  if (page.after != null && !/^\d+$/.test(page.after)) {
    throw new InputError('INVALID_CURSOR', '`after` must be the endCursor of an earlier page.');
  }
  const start = Number(page.after ?? 0);
  const length = Math.min(pageSize(page), items.length - start);
  const nodes = Array.from({ length }, (_, at) => items[start + at]);
  const end = start + nodes.length;
  const pageInfo = {
    hasNextPage: end < items.length,
    endCursor: nodes.length > 0 ? `${end}` : null,
  };
  return { nodes, totalCount: items.length, pageInfo };
}

/** A page of records, newest first. A filter's null fields match everything. */
export async function pageOfRecords<Record extends StoredRecord>(
  records: Collection<Record>,
  page: PageArgs,
  filter?: object | null,
): Promise<Page<Record>> {
  const given = Object.entries(filter ?? {}).filter(([, value]) => value != null);
  const where = Object.fromEntries(given) as Where<Record>;
  const size = pageSize(page);
  const found = await records.where(where, { take: size + 1, before: page.after ?? undefined });
  const nodes = found.slice(0, size);
  const pageInfo = { hasNextPage: found.length > size, endCursor: nodes.at(-1)?.id ?? null };
  return {
    nodes,
    pageInfo,
    // A getter, so that the rows are counted only if the query asks.
    get totalCount() {
      return records.count(where);
    },
  };
}

function pageSize({ first }: PageArgs): number {
  const size = first ?? LARGEST_PAGE;
  if (size >= 0 && size <= LARGEST_PAGE) return size;
  throw new InputError('INVALID_PAGE_SIZE', `\`first\` must be from 0 to ${count(LARGEST_PAGE)}.`);
}
