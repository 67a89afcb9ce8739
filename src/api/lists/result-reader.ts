import { join } from 'node:path';
import DataLoader from 'dataloader';
import { readJsonItems } from '../../store/json-list';
import type { AuditRecord } from '../../store/records';
import { type Contents, CONTENTS_FILE, partFile, refuseIfGone } from '../../store/result-files';
import { codesFile, offsetsFile, valuesFile } from '../../store/result-index';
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
    resultId ? this.read(this.store.folders.path('results', resultId), partFile(name)) : null;

  /** The same for a part that is given in pages, and so need not be read whole. */
  readonly listOf = async <Name extends keyof ListItems>(
    audit: AuditRecord,
    name: Name,
  ): Promise<List<ListItems[Name]> | null> => {
    if (!audit.resultId) return null;
    const lists = this.lists.get(audit) ?? new Map();
    this.lists.set(audit, lists);
    const folder = this.store.folders.path('results', audit.resultId);
    if (!lists.has(name)) lists.set(name, this.open(folder, name));
    return lists.get(name);
  };

  private async open<Item>(folder: string, name: string): Promise<List<Item> | null> {
    // Kept, so that a field without an index has its column made once.
    let inMemory: Promise<List<Item> | null> | undefined;
    const whole = (): Promise<List<Item> | null> =>
      (inMemory ??= this.read<Item[]>(folder, partFile(name)).then(
        (items) => items && listInMemory(items),
      ));
    const offsets = await this.read<Float64Array>(folder, offsetsFile(name));
    if (!offsets) return whole();
    const pages = this.pageLoader<Item>(join(folder, partFile(name)), offsets);
    return {
      identity: offsets,
      length: offsets.length - 1,
      codes: async (field) =>
        (await this.read(folder, codesFile(name, field))) ?? (await whole())!.codes(field),
      values: async (field) =>
        (await this.read(folder, valuesFile(name, field))) ?? (await whole())!.values(field),
      itemsAt: (positions) => pages.load(positions),
    };
  }

  /** The pages of a nested list are fetched together. */
  private pageLoader<Item>(
    path: string,
    offsets: Float64Array,
  ): DataLoader<readonly number[], Item[]> {
    const loadPages = async (pages: readonly (readonly number[])[]): Promise<Item[][]> => {
      const positions = [...new Set(pages.flat())];
      this.pay(positions.reduce((bytes, at) => bytes + offsets[at + 1] - offsets[at], 0));
      const items = await readJsonItems(path, offsets, positions).catch(refuseIfGone);
      return pages.map((page) => page.map((at) => items.get(at) as Item));
    };
    return new DataLoader(loadPages, { cache: false });
  }

  /** Null if the result never had such a file. */
  private async read<Value>(folder: string, file: string): Promise<Value | null> {
    const contents = await this.load<Contents>(join(folder, CONTENTS_FILE), 0);
    return file in contents ? this.load(join(folder, file), contents[file]) : null;
  }

  /** Paid for once, however many fields are waiting for it. */
  private load<Value>(path: string, bytes: number): Promise<Value> {
    const { results } = this.store;
    if (!this.loading.has(path)) {
      if (!results.has(path)) this.pay(bytes);
      const loaded = results.read(path).catch(refuseIfGone);
      this.loading.set(
        path,
        loaded.finally(() => this.loading.delete(path)),
      );
    }
    return this.loading.get(path) as Promise<Value>;
  }

  private pay(bytes: number): void {
    this.budget.spend(bytes / BYTES_PER_COST);
  }
}
