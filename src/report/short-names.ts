import type { AuditResult } from '../audit/result';
import { groupedBy } from './document/grouped';
import { clip } from './document/text';

const LONGEST_NAME = 80;
/** Two of these fit the label of a chart's row. */
const SHORTENED = 30;
/** What a sentence puts between an attribute and its value. */
const EQUALS = ' = ';

/**
 * The result with its very long values and classes shortened. Cutting finished text instead would
 * drop a sentence's figures, and could give several groups one name.
 */
export function withShortNames(result: AuditResult): AuditResult {
  const short = new Map(longNames(result).flatMap(abbreviate));
  if (short.size === 0) return result;
  const lengths = [...new Set([...short.keys()].map(({ length }) => length))].sort((a, b) => b - a);

  const inSentence = (text: string): string => {
    if (text.length <= LONGEST_NAME || !text.includes(EQUALS)) return text;
    const start = text.indexOf(EQUALS) + EQUALS.length;
    const rest = text.slice(start);
    const length = lengths.find((one) => short.has(rest.slice(0, one))) ?? 0;
    const name = short.get(rest.slice(0, length)) ?? '';
    return text.slice(0, start) + name + inSentence(rest.slice(length));
  };
  const { provenance, ...findings } = result;
  return { ...mapTexts(findings, (text) => short.get(text) ?? inSentence(text)), provenance };
}

/** For each attribute and each output. */
function longNames({ groups, outputs }: AuditResult): string[][] {
  const isLong = (name: string | null): boolean => name !== null && name.length > LONGEST_NAME;
  const parts = groups.flatMap(({ key }) => (key.length === 1 && isLong(key[0].value) ? key : []));
  return [
    ...groupedBy(parts, ({ attribute }) => attribute).map((own) => own.map(({ value }) => value!)),
    ...outputs.map(({ classes }) => classes.filter(isLong)),
  ];
}

/** Drops the opening that all the names share, and numbers those that would still look alike. */
function abbreviate(names: string[]): [long: string, short: string][] {
  const sorted = [...new Set(names)].sort();
  const start = sorted.length > 1 ? sharedOpening(sorted[0], sorted.at(-1)!).length : 0;
  const shorten = (name: string): string =>
    clip(start > SHORTENED / 4 ? `…${name.slice(start)}` : name, SHORTENED);
  return groupedBy(sorted, shorten).flatMap((alike) =>
    alike.map((name, index): [string, string] => [
      name,
      alike.length > 1 ? `${shorten(name)} #${index + 1}` : shorten(name),
    ]),
  );
}

/** Without the start of the word in which they part. */
function sharedOpening(first: string, last: string): string {
  let length = 0;
  while (length < first.length && first[length] === last[length]) length++;
  return first.slice(0, length).replace(/\S{1,12}$/u, '');
}

function mapTexts<Json>(value: Json, change: (text: string) => string): Json {
  if (typeof value === 'string') return change(value) as Json;
  if (typeof value !== 'object' || value === null) return value;
  const copy = (Array.isArray(value) ? [...value] : { ...value }) as Json;
  for (const name in copy) copy[name] = mapTexts(copy[name], change);
  return copy;
}
