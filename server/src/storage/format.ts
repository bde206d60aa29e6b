import { describeFault, FORMAT_VERSION } from '@setpiece/shared';
import { z } from 'zod';
import { PlainError } from '../errors.ts';

interface Stored<T> {
  format: number;
  body: T;
}

export function newerRelease(what: string): PlainError {
  return new PlainError(`${what} was saved by a newer release of Setpiece, and is untouched. Update Setpiece.`, 409);
}

const compiledFor = new WeakMap<z.ZodType, z.ZodType>();

/** The same checks as generated code, which is several times quicker. It is made when first needed. */
export function compiled<T>(schema: z.ZodType<T>): z.ZodType<T> {
  if (!compiledFor.has(schema)) compiledFor.set(schema, z.compile(schema));
  return compiledFor.get(schema) as z.ZodType<T>;
}

/** What would not read back is never written: one bad record would lock the table out of its campaign. */
export function toStored<T>(schema: z.ZodType<T>, value: T): Stored<T> {
  return { format: FORMAT_VERSION, body: compiled(schema).parse(value) };
}

export function fromStored<T>(schema: z.ZodType<T>, { format, body }: Stored<unknown>, what: string): T {
  if (format > FORMAT_VERSION) throw newerRelease('This campaign');
  const parsed = compiled(schema).safeParse(body);
  if (parsed.success) return parsed.data;
  throw new PlainError(`This campaign's ${what} is damaged (${describeFault(parsed.error)}). Restore a backup.`, 409);
}
