import { codeSql, type Variable } from './variable';

/** What fits in an INTEGER. */
const WORD_BITS = 31;

/** An SQL value, and how it becomes a whole number from 0 to under `size`. */
export interface CodedColumn {
  sql: string;
  codeOf(value: string): string;
  size: number;
}

/** Where a column's code sits: in which integer, and in which bits of it. */
export interface Digit {
  word: number;
  shift: number;
  mask: number;
}

interface Packing {
  words: string[];
  digits: Digit[];
}

/** A variable's codes moved up by one, so that a missing value is 0. */
export function codedVariable(variable: Variable): CodedColumn {
  return {
    sql: variable.sql,
    codeOf: (sql) => `${codeSql({ ...variable, sql })} + 1`,
    size: variable.categories.values.length + 1,
  };
}

/** SQL for a few INTEGERs that hold many columns' codes. Narrow rows sort, group and fetch faster. */
export function packColumns(columns: readonly CodedColumn[]): Packing {
  const terms: string[][] = [];
  let used = Infinity;
  const digits = columns.map(({ sql, codeOf, size }) => {
    const bits = Math.ceil(Math.log2(size));
    if (used + bits >= WORD_BITS) {
      terms.push([]);
      used = 0;
    }
    const digit = { word: terms.length - 1, shift: used, mask: 2 ** bits - 1 };
    terms[digit.word].push(`(${codeOf(sql)})::INTEGER * ${2 ** used}`);
    used += bits;
    return digit;
  });
  return { words: terms.map((word) => `(${word.join(' + ')})`), digits };
}

export function unpackColumn(word: number, { shift, mask }: Digit): number {
  return (word >> shift) & mask;
}

export function packCodes(variables: readonly Variable[]): Packing {
  return packColumns(variables.map(codedVariable));
}

/** The variable's own code, or MISSING. */
export function unpackCode(word: number, digit: Digit): number {
  return unpackColumn(word, digit) - 1;
}
