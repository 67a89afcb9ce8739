import { pickRows, type Points, range } from '../points';
import { type Random, shuffle } from '../random';

/** Points without repeats, and the rows that each stands for. */
interface DistinctPoints {
  points: Points;
  members: number[][];
}

/** Merges identical rows. The order is random, so that no tie is settled by how a file is sorted. */
export function distinctPoints(points: Points, random: Random): DistinctPoints {
  const { rows, width, values } = points;
  const compare = (a: number, b: number): number => {
    for (let at = 0; at < width; at++) {
      const difference = values[a * width + at] - values[b * width + at];
      if (difference !== 0) return difference;
    }
    return 0;
  };
  const members: number[][] = [];
  for (const row of range(0, rows).sort(compare)) {
    const last = members.at(-1);
    if (last && compare(last[0], row) === 0) last.push(row);
    else members.push([row]);
  }
  shuffle(members, random);
  const firsts = Int32Array.from(members, ([row]) => row);
  return { points: pickRows(points, firsts), members };
}
