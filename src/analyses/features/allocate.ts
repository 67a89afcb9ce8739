import { seededRandom } from '../../stats/random';
import { combinationsOf } from '../../tables/combinations';
import type { Cells } from '../../tables/counter';
import type { Stratum } from '../../tables/sample';

/**
 * Gives each combination of codes its share of a sample, to within one row. The running total is
 * what gets rounded, from a random start, so that tiny strata keep their fair chance.
 */
export function allocate(cells: Cells, fraction: number, seed: number): Stratum[] {
  const { codes, ofCell } = combinationsOf(cells.codes, cells.rows.length);
  const sizes = codes.map(() => 0);
  cells.rows.forEach((rows, cell) => (sizes[ofCell[cell]] += rows));
  const start = seededRandom(seed)();
  let passed = 0;
  const drawn = (): number => Math.floor(start + passed * fraction);
  return sizes.map((rows, index) => {
    const before = drawn();
    passed += rows;
    return { codes: codes[index], rows, quota: drawn() - before };
  });
}
