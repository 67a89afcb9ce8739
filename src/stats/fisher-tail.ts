import { logChoose } from './exact-tests';
import type { Sample } from './intervals';

/**
 * The logarithm of Fisher's exact one-sided p-value that a's rate is above b's, which still ranks
 * evidence where the p-value itself would be 0. It is 0 (p = 1) unless a's rate is the higher.
 */
export function logFisherTail(a: Sample, b: Sample): number {
  const [hits, misses] = [Math.round(a.count), Math.round(a.size - a.count)];
  const [otherHits, otherMisses] = [Math.round(b.count), Math.round(b.size - b.count)];
  if (hits * otherMisses <= misses * otherHits) return 0;

  let tail = 1;
  for (let moved = 0, term = 1; term > tail * Number.EPSILON; moved++) {
    term *= ((misses - moved) * (otherHits - moved)) / (hits + moved + 1);
    term /= otherMisses + moved + 1;
    tail += term;
  }
  const [size, otherSize] = [hits + misses, otherHits + otherMisses];
  const observed =
    logChoose(size, hits) +
    logChoose(otherSize, otherHits) -
    logChoose(size + otherSize, hits + otherHits);
  return Math.min(0, observed + Math.log(tail));
}
