import type { Points } from '../points';
import { shared } from '../threads';
import { squaredLengths } from './products';

/** A double holds signed whole numbers of this many bits exactly. */
const BITS = 54;
/** Three lanes round so coarsely that, past this width, they rule out too few pairs. Two do not. */
const WIDEST_FOR_THREE_LANES = 400;
/** The few points beyond this quantile of length are pulled in, rather than coarsen all the rest. */
const FITTED_SHARE = 0.99;

/**
 * Points scaled and rounded to small whole numbers, so that one multiplication can work on several
 * of them. Two sketches are never further apart than `scale` times their points, plus `error`.
 * Most pairs can thus be ruled out as neighbours at a fraction of the cost of measuring them.
 */
export interface Sketch {
  rounded: Points;
  /** Of `rounded`, squared. */
  lengths: Float64Array;
  /** Each row is a sum of rows of `rounded`, times the place values of their lanes. */
  packed: Points;
  /** The place values, highest first. */
  lanes: number[];
  scale: number;
  error: number;
}

export function sketch(points: Points): Sketch {
  const squared = squaredLengths(points);
  const { rows, width, values } = points;
  const reach = Math.sqrt(squared.slice().sort()[Math.floor(FITTED_SHARE * rows)]) || 1;
  const count = width > WIDEST_FOR_THREE_LANES ? 2 : 3;
  const lanes = Array.from({ length: count }, (_, at) => 2 ** ((BITS / count) * at)).reverse();
  // Sketches this long have dot products that stay inside a lane.
  const longest = Math.floor(Math.sqrt(2 ** (BITS / count - 1) - 1));
  const scale = (longest - Math.sqrt(width) / 2) / reach;
  const rounded = { rows, width, values: shared(Float64Array, values.length) };
  const packs = Math.ceil(rows / count);
  const packed = { rows: packs, width, values: shared(Float64Array, packs * width) };
  let worst = 0;
  for (let row = 0; row < rows; row++) {
    // Pulling points into a ball never moves two of them apart.
    const factor = scale * Math.min(1, reach / Math.sqrt(squared[row]));
    const lane = lanes[row % count];
    const start = Math.floor(row / count) * width;
    let slips = 0;
    for (let at = 0; at < width; at++) {
      const exact = factor * values[row * width + at];
      const whole = Math.floor(exact + 0.5);
      slips += (whole - exact) ** 2;
      rounded.values[row * width + at] = whole;
      packed.values[start + at] += lane * whole;
    }
    worst = Math.max(worst, slips);
  }
  // The last term covers the rounding of the doubles themselves.
  const error = 2 * Math.sqrt(worst) + 1e-6;
  return { rounded, lengths: squaredLengths(rounded), packed, lanes, scale, error };
}
