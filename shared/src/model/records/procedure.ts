import { z } from 'zod';
import { Dc, Id, Ids, text } from '../values.ts';
import { Trial } from './trial.ts';

export const APPROACHES = ['lie', 'sell', 'intimidate', 'favor', 'read'] as const;
export type Approach = (typeof APPROACHES)[number];

export const PLEAS = ['intimidate', 'favor', 'lie'] as const;

export const SEVERITIES_OF_SLIDE = ['minor', 'major', 'deadly'] as const;

export const MOST_HACK_STEPS = 6;
export const GOAL_LENGTH = 80;

const kind = <Is extends string, Shape extends z.ZodRawShape>(is: Is, shape: Shape) =>
  z.strictObject({ is: z.literal(is), ...shape });

const PAIR = { hero: Id, npc: Id };

/** One of the book's set pieces, which runs as a chain of requests for rolls. */
export const Procedure = z.discriminatedUnion('is', [
  kind('stare-down', PAIR),
  kind('group-stare-down', { creatures: Ids.min(2), dc: Dc }),
  kind('duel', { ...PAIR, trial: Trial }),
  kind('hostage', { ...PAIR, approach: z.enum(PLEAS) }),
  kind('hostage-shot', { ...PAIR, hostage: Id, with: Id }),
  /** With `dc` the NPC does not roll. `against` is what it rolls in place of the book's suggestion. */
  kind('social', { ...PAIR, approach: z.enum(APPROACHES), dc: Dc.optional(), against: Trial.optional() }),
  /** The first step is getting in. */
  kind('hack', {
    hero: Id,
    steps: z
      .array(z.strictObject({ goal: text(GOAL_LENGTH), dc: Dc }))
      .min(1)
      .max(MOST_HACK_STEPS),
  }),
  kind('hacker-duel', PAIR),
  kind('landslide', {
    creatures: Ids.min(1).optional(),
    dc: Dc,
    severity: z.enum(SEVERITIES_OF_SLIDE),
    /** There is time to run for it. */
    escape: z.boolean(),
    burial: z.enum(['none', 'failed-save', 'strength-save']),
  }),
]);
export type Procedure = z.infer<typeof Procedure>;
export type ProcedureOf<Is extends Procedure['is']> = Extract<Procedure, { is: Is }>;

export const TRAVEL_METHODS = [
  'walking',
  'cycling',
  'car',
  'train',
  'bullet-train',
  'small-plane',
  'jet-plane',
  'supersonic-plane',
  'rowboat',
  'sailboat',
  'motorboat',
  'speedboat',
] as const;
export type TravelMethod = (typeof TRAVEL_METHODS)[number];

export const LONGEST_JOURNEY = 25_000;
