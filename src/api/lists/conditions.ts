import type { AttributeValue } from '../../analyses/group-key';
import type { Key } from '../../store/result-index';
import { identityOf } from '../../tables/categories';
import { fold } from '../../tables/spelling';

/** Undefined for a filter that was not given. */
export type Condition<Value> = ((value: Value) => boolean) | undefined;

/** What each field of an item must meet. Each is asked once for each distinct value. */
export type Conditions<Item> = { [Field in keyof Item]?: Condition<Key<Item[Field]>> };

type Given<Value> = Value | null | undefined;

/** A condition from a filter's argument, if that was given. */
export function given<Wanted, Value>(
  wanted: Given<Wanted>,
  conditionFor: (wanted: Wanted) => Condition<Value>,
): Condition<Value> {
  return wanted == null ? undefined : conditionFor(wanted);
}

export function allOf<Value>(...conditions: Condition<Value>[]): Condition<Value> {
  const tests = conditions.filter((condition) => condition !== undefined);
  return tests.length === 0 ? undefined : (value) => tests.every((test) => test(value));
}

export function is<Value>(wanted: Given<Value>): Condition<Value | null> {
  return given(wanted, () => (value) => value === wanted);
}

/** In any spelling of the class: `yes` finds class 1. */
export function isClass(wanted: Given<string>): Condition<string | null> {
  return given(wanted, (spelling) => {
    const identity = identityOf(spelling, 'class');
    return (value) => value !== null && identityOf(value, 'class') === identity;
  });
}

/** Exactly these attributes, in any order and letter case. */
export function areAttributes(wanted: Given<readonly string[]>): Condition<readonly string[]> {
  return given(wanted, (names) => {
    const folded = new Set(names.map(fold));
    const isWanted = remembered((name: string) => folded.has(fold(name)));
    return (actual) => actual.length === folded.size && actual.every(isWanted);
  });
}

/** A key of exactly these attributes. */
export function isKeyOf(wanted: Given<readonly string[]>): Condition<readonly AttributeValue[]> {
  const matches = areAttributes(wanted);
  return matches && ((key) => matches(key.map(({ attribute }) => attribute)));
}

/** A key that has each of these values, and perhaps more. */
export function hasValues(
  wanted: Given<readonly AttributeValue[]>,
): Condition<readonly AttributeValue[]> {
  const folded = remembered(fold);
  const identity = remembered((value: Given<string>) =>
    value == null ? null : identityOf(value, 'attribute'),
  );
  return allOf(
    ...(wanted ?? []).map(
      ({ attribute, value }) =>
        (key: readonly AttributeValue[]) =>
          key.some(
            (part) =>
              folded(part.attribute) === folded(attribute) &&
              identity(part.value) === identity(value),
          ),
    ),
  );
}

/** Keys are many, but the names and values in them are few. */
function remembered<Input, Output>(compute: (input: Input) => Output): (input: Input) => Output {
  const known = new Map<Input, Output>();
  return (input) => {
    if (!known.has(input)) known.set(input, compute(input));
    return known.get(input)!;
  };
}
