import type { Estimate } from '../analyses/estimate';
import { RATE_NAMES } from '../analyses/metrics/rates';
import { type Dictionary, dictionaryOf } from '../tables/dictionary';
import type { ListItems } from './result-parts';

/** Stored beside a long list, so that a page of it is found without reading the rest. */
export interface ListIndex {
  /** Where each item starts in the list's file, and where the last one ends. */
  offsets: number[];
  /** The fields whose columns are stored too. */
  fields: string[];
}

/** What a field is filtered and sorted by: itself, or an estimate's value. */
export type Key<Value> = Value extends Estimate ? number | null : Value;

const SCOPE = ['output', 'positiveClass', 'attributes'] as const;

/** A query by any other field works too, but first reads the whole list. */
const INDEXED_FIELDS: { [Name in keyof ListItems]?: (keyof ListItems[Name] & string)[] } = {
  groups: [...SCOPE, 'key', 'size', 'notJudgedBecause', ...RATE_NAMES],
  metricResults: [...SCOPE, 'metric', 'verdict', 'gapOverTolerance'],
  comparisons: ['verdict', 'withinTolerance', 'gapOverTolerance'],
  conditionalTests: [
    'output',
    'class',
    'conditions',
    'decision',
    'f1Decision',
    'isReversal',
    'pValue',
    'adjustedPValue',
    'pairedPValue',
    'power',
    'f1',
    'accuracy',
    'balancedAccuracy',
  ],
  accuracyComparisons: ['output', 'attributes', 'key', 'baseline', 'change', 'difference'],
  comparedGroups: [...SCOPE, 'key'],
  stratumResults: [...SCOPE, 'stratum', 'metric', 'verdict'],
  numericErrors: ['output', 'attributes', 'key'],
  curves: [...SCOPE, 'key'],
};

export const indexName = (list: string): string => `${list}.index`;
export const columnName = (list: string, field: string): string => `${list}.by.${field}`;

/** The files of a list's index, each with its name. */
export function* indexFiles(
  name: string,
  items: readonly Record<string, unknown>[],
  offsets: number[],
): Iterable<[string, unknown]> {
  const fields = INDEXED_FIELDS[name as keyof ListItems] ?? [];
  yield [indexName(name), { offsets, fields } satisfies ListIndex];
  for (const field of fields) yield [columnName(name, field), columnOf(items, field)];
}

export function columnOf<Item, Field extends keyof Item>(
  items: readonly Item[],
  field: Field,
): Dictionary<Key<Item[Field]>> {
  const keyOf = (value: unknown): unknown => (isEstimate(value) ? value.value : value);
  return dictionaryOf(items.map((item) => keyOf(item[field]) as Key<Item[Field]>));
}

function isEstimate(value: unknown): value is Estimate {
  return typeof value === 'object' && value !== null && 'undefinedBecause' in value;
}
