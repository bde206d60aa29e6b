import { z } from 'zod';
import { text } from '../values.ts';

export const TIERS = ['minion', 'standard', 'elite', 'boss'] as const;
export type Tier = (typeof TIERS)[number];

export const MORALE_TYPES = ['cowardly', 'untrained', 'trained', 'fanatical', 'mindless'] as const;
export type MoraleType = (typeof MORALE_TYPES)[number];

export const ATTITUDES = ['hostile', 'neutral', 'friendly'] as const;
export type Attitude = (typeof ATTITUDES)[number];

export const DISPOSITIONS = ['hostile', 'unfriendly', 'neutral', 'friendly', 'helpful'] as const;
export type Disposition = (typeof DISPOSITIONS)[number];

export const IMPRESSIONS = [
  'good-reputation',
  'bad-reputation',
  'offering-tribute',
  'armed-and-armored',
  'peaceful-approach',
  'language-barrier',
  'shared-enemy',
] as const;
export type Impression = (typeof IMPRESSIONS)[number];

export const QUIRK_LENGTH = 200;

/** What a stat block can print, and the GM can change for one token. */
export const METTLE = { tier: z.enum(TIERS).optional(), morale: z.enum(MORALE_TYPES).optional() };

/** What sets one NPC apart from others with its stat block. */
export const MANNER = {
  ...METTLE,
  quirk: text(QUIRK_LENGTH).optional(),
  /** Its fall tests its side's morale. Without this, its role says. */
  leads: z.boolean().optional(),
  attitude: z.enum(ATTITUDES).optional(),
  /** What its reaction roll came to. */
  disposition: z.enum(DISPOSITIONS).optional(),
  looted: z.boolean().optional(),
};

/** A state holds at most one ledger, under this id. */
export const LEDGER = 'ledger';

/** The adjusted XP of the fights since the party's last long rest. For the GM alone, since it counts hidden foes. */
export const Ledger = z.object({ id: z.literal(LEDGER), xp: z.int().min(0) });
