import type { Estimate } from '../analyses/estimate';
import { Encoder } from '../tables/dictionary';

/** What a field is filtered and sorted by: itself, each of its parts, or an estimate's value. */
export type Key<Value> = Value extends readonly (infer Part)[]
  ? Part
  : Value extends Estimate
    ? number | null
    : Value;

/** One field of every item of a list. */
export interface ResultColumn<Value> {
  /** Each value once, after a null. Numbers ascend, so that their codes alone can sort them. */
  values: [null, ...NonNullable<Value>[]];
  /** Places in `values`, equally many for each item. A list with fewer parts ends in nulls. */
  codes: Uint32Array;
}

export function columnOf<Item, Field extends keyof Item>(
  items: readonly Item[],
  field: Field,
): ResultColumn<Key<Item[Field]>> {
  const width = items.reduce((most, item) => Math.max(most, widthOf(item[field])), 1);
  const encoder = new Encoder<unknown>();
  const codeOf = (value: unknown = null): number =>
    encoder.codeOf(value, value && typeof value === 'object' ? JSON.stringify(value) : value);
  // Null takes code 0, which every unset code then stands for.
  codeOf(null);

  const codes = new Uint32Array(items.length * width);
  items.forEach(({ [field]: value }, at) => {
    if (Array.isArray(value))
      value.forEach((part, slot) => (codes[at * width + slot] = codeOf(part)));
    else codes[at] = codeOf(isEstimate(value) ? value.value : value);
  });
  const { values } = encoder;
  if (typeof values[1] !== 'number') return { values, codes } as ResultColumn<Key<Item[Field]>>;

  const ascending = [null, ...new Float64Array(values.slice(1) as number[]).sort()];
  const ranks = new Uint32Array(values.length);
  ascending.forEach((value, rank) => (ranks[codeOf(value)] = rank));
  return { values: ascending, codes: codes.map((code) => ranks[code]) } as ResultColumn<
    Key<Item[Field]>
  >;
}

function widthOf(value: unknown): number {
  return Array.isArray(value) ? value.length : 1;
}

function isEstimate(value: unknown): value is Estimate {
  return typeof value === 'object' && value !== null && 'undefinedBecause' in value;
}
