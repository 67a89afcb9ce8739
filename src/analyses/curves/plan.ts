import { InputError } from '../../errors/input-error';
import { Limit } from '../../errors/limits';
import { count } from '../../errors/wording';
import type { AuditContext } from '../context';
import { requireScores, type ScoredOutput } from '../scores/outputs';
import { countGroups, type Partition, partitionsOf } from '../scores/partition';
import type { CurvesOptions } from './section';

const MAX_BINS = new Limit('EVENHAND_MAX_CURVE_BINS', 250_000);

/** Many groups share this many points, and many sweeps this many gaps, down to FEWEST_POINTS each. */
const POINTS_IN_ALL = 50_000;
const FEWEST_POINTS = 10;

export interface Plan {
  outputs: { output: ScoredOutput; partitions: Partition[] }[];
  curvePoints: number;
  sweepPoints: number;
  bins: number;
}

/** What to draw, refused if the result would be too large to use. */
export async function planCurves(context: AuditContext, options: CurvesOptions): Promise<Plan> {
  const outputs: Plan['outputs'] = [];
  for (const output of requireScores(context, 'curves')) {
    const partitions = await partitionsOf(context, output, options.maxIntersection);
    outputs.push({ output, partitions });
  }
  const partitions = outputs.flatMap((planned) => planned.partitions);
  const groups = countGroups(partitions) + outputs.length;
  const bins = groups * Math.max(options.bins, FEWEST_POINTS);
  if (bins > MAX_BINS.value) {
    const message = `The curves of at least ${count(groups)} groups would have ${count(bins)} bins or points. ${MAX_BINS} Ask for fewer bins, attributes or crossings.`;
    throw new InputError('TOO_MANY_GROUPS', message, ['curves']);
  }
  const pointsEach = (sharers: number): number =>
    Math.min(options.points, Math.max(FEWEST_POINTS, Math.floor(POINTS_IN_ALL / sharers)));
  return {
    outputs,
    bins: options.bins,
    curvePoints: pointsEach(groups),
    sweepPoints: pointsEach(partitions.length * context.settings.metrics.length),
  };
}
