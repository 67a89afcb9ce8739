/**
 * Text here has one character for each byte of the file, so that positions in it are byte offsets
 * and nothing is decoded. Only `decodeCell` gives the text that a person wrote.
 */

export interface CsvRecord {
  cells: string[];
  /** The record as written, with its line end. */
  text: string;
  lineEnd: string;
  /** A quote inside a value that is not quoted, or space around one that is. */
  hasLooseQuotes: boolean;
  /** A quote that never closes, or that closes in the middle of a value. */
  badQuote?: 'UNCLOSED' | 'MISPLACED';
}

/** A pattern that matches exactly this text. */
export function escaped(text: string): string {
  return text.replace(/\W/g, (char) => `\\x${char.charCodeAt(0).toString(16).padStart(2, '0')}`);
}

/**
 * Reads the record at a position. It is for the header and the odd row that DuckDB would refuse or
 * misread: any line end, space around quotes, a quote inside a value. The CSV libraries allow the
 * last only by also letting an unclosed quote swallow rows.
 */
export function recordReader(separator: string): (text: string, start: number) => CsvRecord {
  const space = separator === ' ' ? '' : ' *';
  const cell = new RegExp(
    `${space}"(?:([^"]*(?:""[^"]*)*)"(?!")${space})?|([^${escaped(separator)}\\r\\n]*)`,
    'y',
  );
  const restOfLine = /([^\r\n]*)(\r\n?|\n|$)/y;
  return (text, start) => {
    const cells: string[] = [];
    let position = start;
    let unclosed: boolean;
    let hasLooseQuotes = false;
    do {
      cell.lastIndex = position;
      const [written, quoted, plain] = cell.exec(text)!;
      hasLooseQuotes ||= plain?.includes('"') ?? written.length !== quoted?.length + 2;
      cells.push(plain ?? quoted?.replaceAll('""', '"') ?? '');
      unclosed = plain === undefined && quoted === undefined;
      position = cell.lastIndex + 1;
    } while (!unclosed && text[position - 1] === separator);
    restOfLine.lastIndex = position - 1;
    const [, rest, lineEnd] = restOfLine.exec(text)!;
    const badQuote = unclosed ? 'UNCLOSED' : rest ? 'MISPLACED' : undefined;
    return {
      cells,
      text: text.slice(start, restOfLine.lastIndex),
      lineEnd,
      hasLooseQuotes,
      badQuote,
    };
  };
}

/** Cells as one line of standard CSV, without a line end. */
export function formatRecord(cells: readonly string[], separator: string): string {
  const needsQuotes = (cell: string): boolean => /["\r\n]/.test(cell) || cell.includes(separator);
  return cells
    .map((cell) => (needsQuotes(cell) ? `"${cell.replaceAll('"', '""')}"` : cell))
    .join(separator);
}

export function spansLines({ cells }: CsvRecord): boolean {
  return cells.some((cell) => /[\r\n]/.test(cell));
}

export function decodeCell(cell: string): string {
  return Buffer.from(cell, 'latin1').toString();
}

export function isFilled(cell: string | undefined): boolean {
  return Boolean(cell?.trim());
}

/** Looser than a number that can be read: a sum of money or a date passes too. */
export function looksLikeAmount(cell: string): boolean {
  return /^[\s$+-]*[.,]?\d[\d\s.,%e+-]*$/i.test(cell);
}

export function countLineEnds(text: string): number {
  return text.match(/\r\n?|\n/g)?.length ?? 0;
}
