import { z } from 'zod';
import { Peril } from '../records/peril.ts';
import { Id, Ids, Square } from '../values.ts';
import { deed, order } from './parts.ts';

export const PERIL_DEEDS = [
  deed('analyse', { device: Id }),
  /** Survival serves only in the wild. */
  deed('rig-trap', { peril: Id, at: Square.optional(), skill: z.enum(['security', 'survival']).optional() }),
] as const;

/** `hasten` brings on the next stage at once. */
export const REMEDIES = ['cure', 'care', 'dose', 'hasten'] as const;
export type Remedy = (typeof REMEDIES)[number];

const Victims = { scene: Id, targets: Ids.min(1), peril: Id };

/** A `peril` is named by its id in the catalogue, or among the campaign's copies. */
export const PerilCommand = z.discriminatedUnion('do', [
  /** With `copy`, it replaces that one. */
  order('keep-peril', { peril: Peril, copy: Id.optional() }),
  order('place-peril', { scene: Id, peril: Id, at: Square, secret: z.boolean().optional() }),
  /** With `unresisted`, there is no attack roll and no first save. */
  order('expose', { ...Victims, unresisted: z.boolean().optional() }),
  order('treat', { ...Victims, remedy: z.enum(REMEDIES) }),
  order('coat-weapon', { target: Id, gear: Id, peril: Id }),
  order('roll-injury', { target: Id }),
]);
