import { z } from 'zod';
import { order } from './command-parts.ts';
import { Extra, SHEET_EXTRAS } from './hero-extras.ts';
import { Item } from './item.ts';
import { Id, Name } from './values.ts';

/** Without `was`, it adds one. Without `extra`, it removes the one of that name. */
const Rewriting = { was: Name.optional(), extra: Extra.optional() };

/** The fields of what a player does to their own sheet. */
export const SHEET_DEEDS = {
  'write-notes': { notes: SHEET_EXTRAS.notes },
  'write-feature': Rewriting,
  'switch-feat': { feat: Id, on: z.boolean() },
  acquire: { item: Id },
  /** With `gear`, the figures replace that item's. */
  'write-item': { item: Item, gear: Id.optional() },
  discard: { gear: Id },
};

/** What only the GM does to a sheet. */
export const SheetCommand = z.discriminatedUnion('do', [
  order('adjust', { target: Id, ...Rewriting }),
  order('set-uses', { target: Id, feature: Id, left: z.int().min(0).max(100) }),
]);
