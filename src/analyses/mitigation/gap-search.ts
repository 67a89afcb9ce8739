import { definitionOf } from '../metrics/catalogue';
import { labelled } from '../metrics/outcomes';
import { RATES } from '../metrics/rates';
import type { Census, Censuses } from '../scores/census';
import { costOf } from '../scores/costs';
import { Cursor } from '../scores/cursor';
import { definedValues, fairCeiling, isFairToAll } from '../scores/gaps';
import type { Partition } from '../scores/partition';
import type { Entry } from '../scores/ranking';
import { isCheaper } from '../rounding';
import { Thinning } from '../scores/thinning';
import type { Aim } from './aim';
import { type Candidate, cheapestTogether } from './windows';

/** How much one partition's search may try. */
export interface Effort {
  candidatesPerGroup: number;
  /** For a metric of two rates: candidates times the windows tried for the second rate. */
  pairs: number;
}

/** What was found for one partition. */
export interface Findings {
  /** How many groups the tolerance was held between. */
  constrained: number;
  single: number | null;
  /** By position in the partition. */
  perGroup: Map<number, number> | null;
  exhaustive: boolean;
}

/** Looks for thresholds that keep one partition's groups within the tolerance. */
export class GapSearch {
  /** The groups that are judged and can be measured, as positions in the partition. */
  private readonly constrained: number[];
  private readonly cursors: (Cursor | undefined)[] = [];
  private readonly candidates: Candidate[] = [];
  private keepsAll = true;
  private single: { threshold: number; cost: number; constrainedCost: number } | null = null;

  constructor(
    partition: Partition,
    censuses: Pick<Censuses, 'overall'> & { groups: Census[] },
    descending: boolean,
    private readonly aim: Aim,
    private readonly effort: Effort,
  ) {
    this.constrained = [...partition.groups.keys()].filter(
      (index) =>
        partition.groups[index].notJudgedBecause === null &&
        isMeasurable(censuses.groups[index], aim),
    );
    const { highest } = censuses.overall;
    this.constrained.forEach((position, group) => {
      const census = censuses.groups[position];
      const thinning = new Thinning(census, effort.candidatesPerGroup);
      this.keepsAll &&= thinning.keepsAll;
      this.cursors[position] = new Cursor(census, descending, (cursor) => {
        // Above all of a group's own scores, another group's score can serve as its threshold.
        const threshold = Math.min(cursor.threshold, highest);
        if (thinning.keeps(cursor) && cursor.isAt(threshold)) this.offer(group, threshold, cursor);
      });
    });
  }

  pass(entry: Entry, position: number): void {
    this.cursors[position]?.pass(entry);
  }

  /** Tries one threshold for everyone, at the cut that the groups have come to. */
  trySingle(threshold: number, cost: number): void {
    if (this.single && !isCheaper(cost, this.single.cost)) return;
    const { metric, tolerance } = this.aim;
    const groups = this.constrained.map((position) => this.cursors[position]!.outcomes);
    if (groups.length < 2 || !isFairToAll(metric, tolerance, groups)) return;
    const constrainedCost = groups.reduce((sum, outcomes) => sum + costOf(outcomes, this.aim), 0);
    this.single = { threshold, cost, constrainedCost };
  }

  finish(): Findings {
    this.cursors.forEach((cursor) => cursor?.finish());
    const { candidates, constrained, single } = this;
    const mostEdges = Math.ceil(this.effort.pairs / candidates.length);
    const triesAllEdges = candidates.length <= mostEdges || candidates[0].values.length === 1;
    const thresholds = constrained.length < 2 ? null : this.groupThresholds(mostEdges);
    return {
      constrained: constrained.length,
      single: single?.threshold ?? null,
      perGroup: thresholds && new Map(thresholds.map((own, group) => [constrained[group], own])),
      exhaustive: this.keepsAll && triesAllEdges,
    };
  }

  private offer(group: number, threshold: number, { outcomes }: Cursor): void {
    const values = definedValues(this.aim.metric, outcomes);
    if (!values) return;
    this.candidates.push({ group, threshold, cost: costOf(outcomes, this.aim), values });
  }

  private groupThresholds(mostEdges: number): number[] | null {
    const { aim, constrained, single } = this;
    const ceiling = (lowest: number): number => fairCeiling(aim.metric, aim.tolerance, lowest);
    const chosen = cheapestTogether(this.candidates, constrained.length, ceiling, mostEdges);
    const cost = chosen?.reduce((sum, candidate) => sum + candidate.cost, 0) ?? Infinity;
    // Thinned candidates can miss what the single threshold achieves.
    if (single && isCheaper(single.constrainedCost, cost)) {
      return constrained.map(() => single.threshold);
    }
    return chosen?.map(({ threshold }) => threshold) ?? null;
  }
}

/** Whether some threshold gives each of the metric's rates a denominator. */
function isMeasurable({ weights }: Census, { metric }: Aim): boolean {
  const possible = labelled(...[...weights.keys()].filter((label) => weights[label] > 0));
  return definitionOf(metric).rates.every((rate) =>
    RATES[rate].among.some((outcome) => possible.includes(outcome)),
  );
}
