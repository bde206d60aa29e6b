import { describeFault, FORMAT_VERSION } from '@setpiece/shared';
import type { z } from 'zod';
import { PlainError } from '../errors.ts';

interface Stored<T> {
  format: number;
  body: T;
}

export function newerRelease(what: string): PlainError {
  return new PlainError(`${what} was saved by a newer release of Setpiece, and is untouched. Update Setpiece.`, 409);
}

/** What would not read back is never written: one bad record would lock the table out of its campaign. */
export function toStored<T>(schema: z.ZodType<T>, value: T): Stored<T> {
  return { format: FORMAT_VERSION, body: schema.parse(value) };
}

export function fromStored<T>(schema: z.ZodType<T>, { format, body }: Stored<unknown>, what: string): T {
  if (format > FORMAT_VERSION) throw newerRelease('This campaign');
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new PlainError(`This campaign's ${what} is damaged (${describeFault(parsed.error)}). Restore a backup.`, 409);
}
