import { z } from 'zod';
import { EXPOSURES, Factors, Pickings, RawMaterial, SHELTERS, StormCr, Units } from '../records/wasteland.ts';
import { FLAWS } from '../records/workmanship.ts';
import { DAMAGE_TYPES } from '../terms.ts';
import { Id } from '../values.ts';
import { deed, order } from './parts.ts';

/** An item in the stash, among a creature's gear, or on its back. */
export const Whereabouts = z.strictObject({ in: z.enum(['stash', 'gear', 'worn']), id: Id });
export type Whereabouts = z.infer<typeof Whereabouts>;

export const WastelandDeed = z.discriminatedUnion('do', [
  deed('forage', {}),
  /** With `for`, it is a search for that kind of find. */
  deed('scavenge', { for: Id.optional() }),
  deed('salvage', { thing: Whereabouts }),
  deed('strip-source', { units: Units.min(1) }),
  deed('craft', { item: Id }),
  deed('mend-item', { thing: Whereabouts }),
  deed('cook', { raw: RawMaterial.extract(['meat', 'plants']) }),
  deed('consume', { what: z.union([RawMaterial.extract(['food', 'water']), Whereabouts]) }),
  deed('stash', { gear: Id }),
  deed('unstash', { gear: Id }),
  deed('attune', { thing: Whereabouts }),
  deed('install-mod', { thing: Whereabouts, mod: Id, pick: Id.optional() }),
  deed('take-shelter', { exposure: z.enum(EXPOSURES) }),
]);

export const WastelandCommand = z.discriminatedUnion('do', [
  /** What is left out stays as it is. With `afresh`, everyone's tries come back. */
  order('set-pickings', { scene: Id, pickings: Pickings, afresh: z.boolean().optional() }),
  order('set-material', { material: RawMaterial, units: Units }),
  order('stock-stash', { item: Id }),
  /** Without `owner`, the thing is in the stash. `pick` is a Harmful item's damage type, or an Infectious one's disease. */
  order('mark-item', {
    thing: Whereabouts,
    owner: Id.optional(),
    mark: z.enum([...FLAWS, 'personalized', 'lost']),
    on: z.boolean(),
    pick: Id.optional(),
  }),
  /** What is left out is rolled, or follows from the apocalypse. */
  order('roll-hazard', { scene: Id, cr: StormCr, type: z.enum(DAMAGE_TYPES).optional(), factors: Factors.optional() }),
  order('set-shelter', { scene: Id, shelter: z.enum(SHELTERS) }),
  order('end-hazard', { scene: Id }),
]);

export type WastelandVerb = z.infer<typeof WastelandDeed | typeof WastelandCommand>['do'];
