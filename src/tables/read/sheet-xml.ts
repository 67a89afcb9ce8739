import { posix } from 'node:path';
import { unzipSync } from 'fflate';

const MERGED_DOWN = /mergeCell ref="([A-Z]+)(\d+):\1(\d+)"/g;
/** A formula whose result is empty text has the type `str`. */
const UNSAVED_FORMULA =
  /<c r="(\w+)"(?![^>]*t="str")[^>]*><f[^>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/;

/** A sheet as the workbook holds it, for what the library does not read. */
export function sheetXml(workbook: Buffer, sheetIndex: number): Buffer {
  return part(workbook, sheetPaths(workbook)[sheetIndex]);
}

/** A cell whose formula was never calculated, as when a program wrote it. It reads as empty. */
export function findUnsavedFormula(xml: Buffer): string | undefined {
  return xml.includes('</f>') ? UNSAVED_FORMULA.exec(xml.toString('latin1'))?.[1] : undefined;
}

/**
 * Gives each row the value of a cell that is merged down a column, as pandas writes an index of
 * several levels. A workbook holds the value in the top row only.
 */
export function fillMergedCells(rows: unknown[][], xml: Buffer): void {
  const merges = xml.toString('latin1', Math.max(0, xml.lastIndexOf('sheetData')));
  for (const [, letters, top, bottom] of merges.matchAll(MERGED_DOWN)) {
    const column = [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) - 1;
    const value = rows[Number(top) - 1]?.[column] ?? null;
    if (value === null) continue;
    for (let row = Number(top); row < Number(bottom) && rows[row]?.[column] === null; row++) {
      rows[row][column] = value;
    }
  }
}

/** The paths of the sheets, in the order of their tabs. */
function sheetPaths(workbook: Buffer): string[] {
  const tags = (path: string, name: string): string[] =>
    part(workbook, path)
      .toString()
      .match(new RegExp(`<(?:\\w+:)?${name}\\s[^<]*`, 'g')) ?? [];
  const attribute = (tag: string, name: string): string =>
    new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? '';
  const targets = new Map(
    tags('xl/_rels/workbook.xml.rels', 'Relationship').map((tag) => [
      attribute(tag, 'Id'),
      attribute(tag, 'Target'),
    ]),
  );
  return tags('xl/workbook.xml', 'sheet')
    .map((tag) => targets.get(attribute(tag, 'id')) ?? '')
    .map((target) => posix.resolve('/xl', target).slice(1));
}

function part(workbook: Buffer, path: string): Buffer {
  const [bytes] = Object.values(unzipSync(workbook, { filter: ({ name }) => name === path }));
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}
