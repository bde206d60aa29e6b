import { z } from 'zod';
import { PackFile } from '../files/pack.ts';
import { Complication } from '../records/chase-complication.ts';
import { Id } from '../values.ts';
import { order } from './parts.ts';

/** What to do where the campaign has something of the same kind and name, with other figures. */
export const CLASH_CHOICES = ['keep-mine', 'replace', 'keep-both'] as const;
export type ClashChoice = (typeof CLASH_CHOICES)[number];

export const LibraryCommand = z.discriminatedUnion('do', [
  /** With `copy`, it replaces that one. */
  order('keep-complication', { complication: Complication, copy: Id.optional() }),
  order('import-pack', { file: PackFile, clashes: z.enum(CLASH_CHOICES).optional() }),
]);
