const DIGIT_BITS = 11;
const DIGITS = 1 << DIGIT_BITS;

/** Items in the order of their keys, with ties as they were. Far quicker than comparing them. */
export function radixSorted(items: Uint32Array, keys: Uint32Array): Uint32Array {
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) [items, keys] = byDigit(items, keys, shift);
  return items;
}

function byDigit(items: Uint32Array, keys: Uint32Array, shift: number): [Uint32Array, Uint32Array] {
  const starts = new Uint32Array(DIGITS + 1);
  for (let at = 0; at < keys.length; at++) starts[((keys[at] >>> shift) & (DIGITS - 1)) + 1]++;
  if (starts.includes(keys.length)) return [items, keys];
  for (let digit = 0; digit < DIGITS; digit++) starts[digit + 1] += starts[digit];

  const [movedItems, movedKeys] = [new Uint32Array(keys.length), new Uint32Array(keys.length)];
  for (let at = 0; at < keys.length; at++) {
    const to = starts[(keys[at] >>> shift) & (DIGITS - 1)]++;
    movedItems[to] = items[at];
    movedKeys[to] = keys[at];
  }
  return [movedItems, movedKeys];
}
