import { z } from 'zod';
import { ABILITIES, SKILLS } from '../terms.ts';
import { Id, Name, text } from '../values.ts';

export const SHEET_LIMITS = { notesLength: 10_000, extras: 30, bonuses: 8, bonus: 100 } as const;

/** What a bonus can count toward, by whether that is a d20 roll. */
export const BONUS_ROLLS = [
  'attacks',
  'melee-attacks',
  'ranged-attacks',
  'initiative',
  'checks',
  'saves',
  'death-saves',
  ...ABILITIES.map((ability) => `${ability}-checks` as const),
  ...ABILITIES.map((ability) => `${ability}-saves` as const),
  ...SKILLS,
] as const;
export const BONUS_FIGURES = ['damage', 'penetration', 'defense', 'speed', 'hit-points', 'bulk-limit'] as const;

const Amount = z.int().min(-SHEET_LIMITS.bonus).max(SHEET_LIMITS.bonus);

export const Bonus = z.discriminatedUnion('to', [
  z.strictObject({ to: z.enum(BONUS_ROLLS), gives: z.union([Amount, z.enum(['advantage', 'disadvantage'])]) }),
  z.strictObject({ to: z.enum(BONUS_FIGURES), gives: Amount }),
]);
export type Bonus = z.infer<typeof Bonus>;

/** A feature that somebody has written onto a sheet: the player's own, or an adjustment by the GM. */
export const Extra = z.strictObject({
  name: Name,
  summary: text(400).optional(),
  bonuses: z.array(Bonus).max(SHEET_LIMITS.bonuses),
  /** It counts for nothing just now. */
  off: z.boolean().optional(),
});
export type Extra = z.infer<typeof Extra>;

/** Each is known by its name. */
export const Extras = z
  .array(Extra)
  .max(SHEET_LIMITS.extras)
  .refine((all) => new Set(all.map(({ name }) => name)).size === all.length, 'has two of one name');

/** What a hero's sheet holds beside the figures that its build gives. */
export const SHEET_EXTRAS = {
  notes: text(SHEET_LIMITS.notesLength).optional(),
  extras: Extras.optional(),
  /** The GM alone changes these. */
  adjustments: Extras.optional(),
  /** Feats that are switched off. */
  off: z.array(Id).max(100).optional(),
};
