import { type Field, InputError } from '../errors/input-error';
import { quote } from '../errors/wording';
import { type Column, findColumn, type Table } from './table';

/** The columns in a user's list, which must not name one twice. `key` is the name's in each item. */
export async function findColumns(
  table: Table,
  names: readonly string[],
  field: Field,
  key?: string,
): Promise<Column[]> {
  const columns = new Map<string, Column>();
  for (const [index, name] of names.entries()) {
    const place = [...field, `${index}`, key ?? []].flat();
    const column = await findColumn(table, name, place);
    if (columns.has(column.name)) {
      throw new InputError('INVALID_INPUT', `${quote(column.name)} is listed twice.`, place);
    }
    columns.set(column.name, column);
  }
  return [...columns.values()];
}
