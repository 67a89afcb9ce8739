import type { AttributeValue } from '../../analyses/group-key';
import type { Key } from '../../store/result-column';
import { identityOf } from '../../tables/categories';
import { fold } from '../../tables/spelling';

/** Undefined for a filter that was not given. */
export type Condition<Value> = ((value: Value) => boolean) | undefined;

/** For a field that is a list: some part must match, or none may. */
export interface PartRule<Part> {
  matches: (part: Part) => boolean;
  isWanted: boolean;
}

/** What each field of an item must meet. Each is asked once for each distinct value or part. */
export type Conditions<Item> = {
  [Field in keyof Item]?: Item[Field] extends readonly (infer Part)[]
    ? PartRule<Part>[]
    : Condition<Key<Item[Field]>>;
};

type Given<Value> = Value | null | undefined;

/** A condition from a filter's argument, if that was given. */
export function given<Wanted, Value>(
  wanted: Given<Wanted>,
  conditionFor: (wanted: Wanted) => Condition<Value>,
): Condition<Value> {
  return wanted == null ? undefined : conditionFor(wanted);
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

/** Exactly these attributes, in any order and letter case, as names or in a key. */
export function areAttributes(
  names: Given<readonly string[]>,
): PartRule<string | AttributeValue>[] {
  if (names == null) return [];
  const wanted = new Set(names.map(fold));
  return [
    ...hasEach(wanted, foldedName),
    { matches: (part) => !wanted.has(foldedName(part)), isWanted: false },
  ];
}

/** A key with none of these attributes. */
export function lacksAttributes(names: Given<readonly string[]>): PartRule<AttributeValue>[] {
  if (names == null) return [];
  const unwanted = new Set(names.map(fold));
  return [{ matches: (part) => unwanted.has(foldedName(part)), isWanted: false }];
}

/** A key that has each of these values, and perhaps more. */
export function hasValues(wanted: Given<readonly AttributeValue[]>): PartRule<AttributeValue>[] {
  const identify = ({ attribute, value }: AttributeValue): string =>
    JSON.stringify([fold(attribute), value == null ? null : identityOf(value, 'attribute')]);
  return hasEach(new Set(wanted?.map(identify)), identify);
}

function hasEach<Part>(wanted: Set<string>, identify: (part: Part) => string): PartRule<Part>[] {
  return [...wanted].map((identity) => ({
    matches: (part) => identify(part) === identity,
    isWanted: true,
  }));
}

function foldedName(part: string | AttributeValue): string {
  return fold(typeof part === 'string' ? part : part.attribute);
}
