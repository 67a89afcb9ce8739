/** A list of values that repeat: each value once, and which of them each position has. */
export interface Dictionary<Value> {
  values: Value[];
  codes: number[];
}

export function dictionaryOf<Value>(list: readonly Value[]): Dictionary<Value> {
  const known = new Map<Value, number>();
  const codes = list.map((value) => known.get(value) ?? known.set(value, known.size).size - 1);
  return { values: [...known.keys()], codes };
}
