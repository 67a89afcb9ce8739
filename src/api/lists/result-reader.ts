import DataLoader from 'dataloader';
import { InputError } from '../../errors/input-error';
import { readJsonItems } from '../../store/json-list';
import type { AuditRecord } from '../../store/records';
import { resultFile } from '../../store/result-files';
import { columnName, indexName, type ListIndex } from '../../store/result-index';
import type { ListItems, PartName, ResultParts } from '../../store/result-parts';
import type { Store } from '../../store/store';
import type { Budget } from '../schema/budget';
import { type List, listInMemory } from './list';

/** Loading this much of a stored result costs as much as one value in a response. */
const BYTES_PER_COST = 500;

/** One request's way to stored results. It pays for what it loads before loading it. */
export class ResultReader {
  private readonly loading = new Map<string, Promise<unknown>>();
  /** Weak, because a subscription lives long and meets many audits. */
  private readonly lists = new WeakMap<AuditRecord, Map<string, Promise<unknown>>>();

  constructor(
    private readonly store: Store,
    private readonly budget: Budget,
  ) {}

  /** One part of an audit's result. Null until the audit completes, or if that part did not run. */
  readonly resultOf = async <Name extends PartName>(
    { resultId }: AuditRecord,
    name: Name,
  ): Promise<NonNullable<ResultParts[Name]> | null> =>
    resultId ? this.read(resultId, name) : null;

  /** The same for a part that is given in pages, and so need not be read whole. */
  readonly listOf = async <Name extends keyof ListItems>(
    audit: AuditRecord,
    name: Name,
  ): Promise<List<ListItems[Name]> | null> => {
    if (!audit.resultId) return null;
    const lists = this.lists.get(audit) ?? new Map();
    this.lists.set(audit, lists);
    if (!lists.has(name)) lists.set(name, this.open(audit.resultId, name));
    return lists.get(name);
  };

  private async open<Item>(resultId: string, name: string): Promise<List<Item> | null> {
    const whole = async (): Promise<List<Item> | null> => {
      const items = await this.read<Item[]>(resultId, name);
      return items && listInMemory(items);
    };
    const index = await this.read<ListIndex>(resultId, indexName(name));
    if (!index) return whole();
    const pages = this.pageLoader<Item>(this.pathOf(resultId, name), index);
    return {
      identity: index,
      length: index.offsets.length - 1,
      column: async (field) =>
        (index.fields.includes(field)
          ? await this.read(resultId, columnName(name, field))
          : await (await whole())?.column(field)) ?? refuseDeleted(),
      itemsAt: (positions) => pages.load(positions),
    };
  }

  /** The pages of a nested list are fetched together. */
  private pageLoader<Item>(
    path: string,
    { offsets }: ListIndex,
  ): DataLoader<readonly number[], Item[]> {
    const loadPages = async (pages: readonly (readonly number[])[]): Promise<Item[][]> => {
      const positions = [...new Set(pages.flat())];
      this.pay(positions.reduce((bytes, at) => bytes + offsets[at + 1] - offsets[at], 0));
      const items = (await readJsonItems(path, offsets, positions)) ?? refuseDeleted();
      return pages.map((page) => page.map((at) => items.get(at) as Item));
    };
    return new DataLoader(loadPages, { cache: false });
  }

  /** Paid for once, however many fields are waiting for it. */
  private read<Value>(resultId: string, name: string): Promise<Value | null> {
    const path = this.pathOf(resultId, name);
    const load = async (): Promise<unknown> => {
      this.pay(await this.store.results.bytesToLoad(path));
      return this.store.results.read(path);
    };
    const loaded = this.loading.get(path) ?? load().finally(() => this.loading.delete(path));
    this.loading.set(path, loaded);
    return loaded as Promise<Value | null>;
  }

  private pathOf(resultId: string, name: string): string {
    return resultFile(this.store.folders.path('results', resultId), name);
  }

  private pay(bytes: number): void {
    this.budget.spend(bytes / BYTES_PER_COST);
  }
}

function refuseDeleted(): never {
  throw new InputError('NOT_FOUND', 'The audit was deleted while its result was being read.');
}
