import type { Comparison, MetricResult } from '../analyses/parity/types';
import type { AuditResult } from '../audit/result';

/** A result as it is stored. Comparisons can be very many, so they are a list of their own. */
export interface ResultParts extends Omit<AuditResult, 'metricResults'> {
  metricResults: StoredMetricResult[];
  comparisons: Comparison[];
}

export interface StoredMetricResult extends Omit<MetricResult, 'comparisons'> {
  comparisonRange: [start: number, end: number];
}

export type PartName = keyof ResultParts;

/** The parts that are lists, each with the type of its items. */
export type ListItems = {
  [
    Name in PartName as NonNullable<ResultParts[Name]> extends unknown[] ? Name : never
  ]-?: NonNullable<ResultParts[Name]> extends (infer Item)[] ? Item : never;
};

export function toParts(result: AuditResult): ResultParts {
  let end = 0;
  return {
    ...result,
    metricResults: result.metricResults.map(({ comparisons, ...rest }) => ({
      ...rest,
      comparisonRange: [end, (end += comparisons.length)],
    })),
    comparisons: result.metricResults.flatMap(({ comparisons }) => comparisons),
  };
}

export function fromParts({ metricResults, comparisons, ...parts }: ResultParts): AuditResult {
  return {
    ...parts,
    metricResults: metricResults.map(({ comparisonRange, ...rest }) => ({
      ...rest,
      comparisons: comparisons.slice(...comparisonRange),
    })),
  };
}
