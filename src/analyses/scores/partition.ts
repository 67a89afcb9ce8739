import { combinationsOf } from '../../tables/combinations';
import { type Block, BLOCK_ROWS } from '../../tables/sorted-rows';
import type { Attribute, AuditContext, Output } from '../context';
import { type AttributeValue, keyOf } from '../group-key';
import { attributesFor, crossings, whyNotJudged } from '../groupings';

export interface Member {
  codes: number[];
  key: AttributeValue[];
  size: number;
  notJudgedBecause: string | null;
}

/** The groups that some attributes split the rows into. With no attributes there is one. */
export interface Partition {
  attributes: Attribute[];
  groups: Member[];
}

export async function partitionBy(
  context: AuditContext,
  attributes: Attribute[],
): Promise<Partition> {
  const cells = await context.counter.tabulate(attributes);
  const { codes, ofCell } = combinationsOf(cells.codes, cells.rows.length);
  const sizes = codes.map(() => 0);
  cells.rows.forEach((rows, cell) => (sizes[ofCell[cell]] += rows));
  const groups = codes.map((own, group) => ({
    codes: own,
    key: keyOf(attributes, own),
    size: sizes[group],
    notJudgedBecause: whyNotJudged(context, own, sizes[group]),
  }));
  return { attributes, groups };
}

/** An output's rows by each attribute, then by each pair, and so on up to `depth` crossed. */
export async function partitionsOf(
  context: AuditContext,
  output: Output,
  depth: number,
): Promise<Partition[]> {
  const partitions: Partition[] = [];
  for (const attributes of crossings(attributesFor(context, output), depth)) {
    partitions.push(await partitionBy(context, attributes));
  }
  return partitions;
}

export function countGroups(partitions: readonly Partition[]): number {
  return partitions.reduce((sum, { groups }) => sum + groups.length, 0);
}

/**
 * Gives each entry's position in `groups`, for blocks whose codes are those of `carried`. The list
 * that it returns is reused.
 */
export function groupFinder(
  { attributes, groups }: Partition,
  carried: readonly Attribute[],
): (block: Block) => Int32Array {
  const columns = attributes.map((attribute) => carried.indexOf(attribute));
  const bases = attributes.map(({ categories }) => categories.values.length + 1);
  const positions: number[] = [];
  groups.forEach(({ codes }, position) => {
    positions[codes.reduce((key, code, index) => key * bases[index] + code + 1, 0)] = position;
  });
  const keys = new Float64Array(BLOCK_ROWS);
  const found = new Int32Array(BLOCK_ROWS);
  return ({ codes, length }) => {
    keys.fill(0);
    columns.forEach((column, index) => {
      const [list, base] = [codes[column], bases[index]];
      for (let entry = 0; entry < length; entry++)
        keys[entry] = keys[entry] * base + list[entry] + 1;
    });
    for (let entry = 0; entry < length; entry++) found[entry] = positions[keys[entry]];
    return found;
  };
}
