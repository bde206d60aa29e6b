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

const compiled = new WeakMap<z.ZodType, z.ZodType>();

/**
 * The same checks as generated code, which is several times quicker. Each kind of a union gets code of its own, when
 * it is first met: one function for all of them would be too large for V8 to optimise.
 */
function quickest<T>(schema: z.ZodType<T>, value: unknown): z.ZodType<T> {
  const union: z.ZodType = schema;
  if (!(union instanceof z.ZodDiscriminatedUnion)) return schema;
  const tag = (value as Record<string, never> | null)?.[union.def.discriminator];
  const option: z.ZodType | undefined = z.getDiscriminatedOption(union, tag as never);
  if (!option) return schema;
  if (!compiled.has(option)) compiled.set(option, z.compile(option));
  return compiled.get(option) as z.ZodType<T>;
}

/** What would not read back is never written: one bad record would lock the table out of its campaign. */
export function toStored<T>(schema: z.ZodType<T>, value: T): Stored<T> {
  return { format: FORMAT_VERSION, body: quickest(schema, value).parse(value) };
}

export function fromStored<T>(schema: z.ZodType<T>, { format, body }: Stored<unknown>, what: string): T {
  if (format > FORMAT_VERSION) throw newerRelease('This campaign');
  const parsed = quickest(schema, body).safeParse(body);
  if (parsed.success) return parsed.data;
  throw new PlainError(`This campaign's ${what} is damaged (${describeFault(parsed.error)}). Restore a backup.`, 409);
}
