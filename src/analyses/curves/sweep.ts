import type { Settings } from '../context';
import { finiteOrNull } from '../estimate';
import { RATES } from '../metrics/rates';
import type { Census } from '../scores/census';
import type { Cursor } from '../scores/cursor';
import { gapOf, shareOf } from '../scores/gaps';
import { Thinning } from '../scores/thinning';
import type { Drawing } from './tracer';
import type { SweepPoint } from './types';

/** Reads accuracy and the gaps at some of the stops of a cursor over all rows. */
export class Sweep {
  private readonly thinning: Thinning;
  private readonly points: SweepPoint[][];

  constructor(
    overall: Census,
    /** For each partition, the running outcomes of the groups that are judged. */
    private readonly judged: readonly Float64Array[][],
    private readonly settings: Settings,
    private readonly drawing: Drawing,
  ) {
    this.thinning = new Thinning(overall, drawing.points);
    this.points = judged.map(() => []);
  }

  stop(cursor: Cursor): void {
    const isKept = this.thinning.keeps(cursor) && cursor.threshold !== Infinity;
    if (cursor.isAt(this.drawing.threshold)) this.read(this.drawing.threshold, cursor);
    else if (isKept) this.read(cursor.threshold, cursor);
  }

  /** For each partition, its points by rising threshold. */
  finish(): SweepPoint[][] {
    return this.points.map((points) => (this.drawing.axis.descending ? points.reverse() : points));
  }

  private read(threshold: number, everyone: Cursor): void {
    const { metrics, tolerance } = this.settings;
    const selectionRate = finiteOrNull(shareOf(everyone.outcomes, RATES.selectionRate));
    const accuracy = finiteOrNull(shareOf(everyone.outcomes, RATES.accuracy));
    this.judged.forEach((groups, slot) => {
      const gaps = metrics.map((metric) => gapOf(metric, tolerance, groups));
      this.points[slot].push({ threshold, selectionRate, accuracy, gaps });
    });
  }
}
