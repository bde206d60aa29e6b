import { z } from 'zod';
import { PackFile } from '../../model/index.ts';
import { tooFull } from './packing.ts';
import { type Fault, placed, under } from './references.ts';

export const packSchema = (): object => ({
  title: 'Setpiece pack file',
  ...z.toJSONSchema(PackFile, { reused: 'ref' }),
});

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Stored records shed the fields that they do not know. In a file that would hide a misspelling, such as "armour". */
function dropped(written: unknown, read: unknown): Fault[] {
  if (!isBranch(written) || !isBranch(read)) return [];
  return Object.keys(written).flatMap((key) =>
    under(
      [Array.isArray(written) ? Number(key) : key],
      Object.hasOwn(read, key) ? dropped(written[key], read[key]) : [{ path: [], message: 'is not a known field' }],
    ),
  );
}

const MOST_TOLD = 3;

const told = (faults: readonly Fault[]): string => faults.slice(0, MOST_TOLD).map(placed).join('; ');

/** The pack in a file's JSON, or what is wrong with it. */
export function packIn(json: unknown): PackFile | string {
  const { data, error } = PackFile.safeParse(json, {
    error: ({ input }) => (input === undefined ? 'is missing' : undefined),
  });
  if (error) return told(error.issues);
  return tooFull(data) ?? (told(dropped(json, data)) || data);
}
