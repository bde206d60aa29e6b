import { z } from 'zod';
import { HeroFile } from '../files/hero.ts';
import { Extra, SHEET_EXTRAS } from '../records/hero-extras.ts';
import { Item } from '../records/item.ts';
import { Id, Name } from '../values.ts';
import { deed, order } from './parts.ts';

/** Without `was`, it adds one. Without `extra`, it removes the one of that name. */
const Rewriting = { was: Name.optional(), extra: Extra.optional() };

/** What a player does on their own sheet. */
export const SHEET_DEEDS = [
  deed('roll-initiative', {}),
  deed('spend-hit-die', {}),
  deed('write-notes', { notes: SHEET_EXTRAS.notes }),
  deed('write-feature', Rewriting),
  deed('switch-feat', { feat: Id, on: z.boolean() }),
  deed('set-figure', { feature: Id, figure: Id, value: z.int() }),
  /** With `gear`, the figures replace that item's. */
  deed('write-item', { item: Item, gear: Id.optional() }),
  deed('discard', { gear: Id }),
] as const;

/** What the GM does to sheets. */
export const SheetCommand = z.discriminatedUnion('do', [
  /** A player sends this too. The table fills in `seat` and `scene`, whatever was sent. */
  order('import-hero', { file: HeroFile, seat: Id.optional(), scene: Id.optional() }),
  order('adjust', { target: Id, ...Rewriting }),
  order('set-uses', { target: Id, feature: Id, left: z.int().min(0).max(100) }),
]);
