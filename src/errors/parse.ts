import type * as z from 'zod';
import { InputError } from './input-error';

/** Checks input against a schema and fills in its defaults. Null means "not given", as in GraphQL. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  const parsed = schema.safeParse(withoutNulls(input));
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  const field = path.map(String);
  const place = field.length > 0 ? `${field.join('.')}: ` : '';
  throw new InputError('INVALID_INPUT', place + message, field);
}

function withoutNulls(input: unknown): unknown {
  if (Array.isArray(input)) return input.map(withoutNulls);
  if (input === null || typeof input !== 'object') return input;
  const given = Object.entries(input).filter(([, value]) => value != null);
  return Object.fromEntries(given.map(([key, value]) => [key, withoutNulls(value)]));
}
