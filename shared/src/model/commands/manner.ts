import { z } from 'zod';
import { ATTITUDES, IMPRESSIONS, MANNER, METTLE, TIERS } from '../records/manner.ts';
import { Id, Ids } from '../values.ts';
import { order } from './parts.ts';

export const QuirkCommand = z.discriminatedUnion('do', [
  /** Without `quirk`, it has none. */
  order('set-quirk', { target: Id, quirk: MANNER.quirk }),
  order('roll-quirk', { target: Id }),
]);

export const MannerCommand = z.discriminatedUnion('do', [
  order('set-tier', { target: Id, tier: z.enum(TIERS) }),
  order('set-morale', { target: Id, morale: METTLE.morale, leads: MANNER.leads }),
  /** Without `creatures`, those whose morale is in question. */
  order('roll-morale', { scene: Id, creatures: Ids.min(1).optional() }),
  /** The GM's word in place of a roll, or after one. */
  order('rule-morale', {
    scene: Id,
    creatures: Ids.min(1).optional(),
    result: z.enum(['firm', 'flees', 'surrenders']),
  }),
  /** A Vulnerability that the GM judges is laid open or closed, or is told whom it concerns. */
  order('set-vulnerability', { target: Id, vulnerability: Id, on: z.boolean(), whom: Id.optional() }),
  order('set-attitude', { target: Id, attitude: z.enum(ATTITUDES) }),
  order('roll-reaction', {
    target: Id,
    speaker: Id,
    impressions: z.array(z.enum(IMPRESSIONS)).max(IMPRESSIONS.length).optional(),
  }),
  /** Without `creatures`, every fallen foe that has not been searched. */
  order('roll-loot', { scene: Id, creatures: Ids.min(1).optional(), coins: z.boolean().optional() }),
]);
export type MannerVerb = z.infer<typeof MannerCommand>['do'];
