import { RATE_NAMES } from '../analyses/metrics/rates';
import { columnOf } from './result-column';
import type { ListItems } from './result-parts';

// An index is stored beside a long list, so that a page of it is found without reading the rest.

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

/** Where each item starts in the list's file, and where the last one ends. */
export const offsetsFile = (list: string): string => `${list}.offsets.f64`;
export const valuesFile = (list: string, field: string): string => `${list}.by.${field}.json`;
export const codesFile = (list: string, field: string): string => `${list}.by.${field}.u32`;

/** The files of a list's index. Binary numbers are in the machine's order: little-endian. */
export function* indexFiles(
  list: string,
  items: readonly Record<string, unknown>[],
  offsets: number[],
): Iterable<[file: string, data: string | NodeJS.TypedArray]> {
  yield [offsetsFile(list), new Float64Array(offsets)];
  for (const field of INDEXED_FIELDS[list as keyof ListItems] ?? []) {
    const { values, codes } = columnOf(items, field);
    yield [valuesFile(list, field), JSON.stringify(values)];
    yield [codesFile(list, field), codes];
  }
}
