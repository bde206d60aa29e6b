import { z } from 'zod';
import { CustomOrigin, HeroBuild, ORIGIN_KINDS } from '../records/build.ts';
import { Id, Ids, Square } from '../values.ts';
import { order } from './parts.ts';

/** `rollHitPoints` has the server roll a Hit Die for each level that is new. */
const Finished = { build: HeroBuild, rollHitPoints: z.boolean().optional() };

/** The table fills in `seat` and `dice`, and for a player the place, whatever was sent. */
export const BuildCommand = z.discriminatedUnion('do', [
  order('make-hero', { ...Finished, seat: Id.optional(), scene: Id.optional(), near: Square.optional() }),
  /** A new level, a level redone, or the whole hero. */
  order('rebuild-hero', { ...Finished, target: Id, seat: Id.optional() }),
  /** Without `heroes`, all of them. */
  order('reach-milestone', { heroes: Ids.min(1).optional() }),
  /** What is restricted, or beyond the hero's means, is put to the GM. */
  order('buy-item', { target: Id, item: Id }),
  order('settle-request', { target: Id, item: Id, granted: z.boolean() }),
]);
export type BuildCommand = z.infer<typeof BuildCommand>;

const Proposed = { kind: z.enum(ORIGIN_KINDS), origin: CustomOrigin };

export const DraftCommand = z.discriminatedUnion('do', [
  order('save-draft', { build: HeroBuild }),
  order('roll-scores', {}),
  /** The GM's: the seat starts afresh, dice and all. */
  order('discard-draft', { seat: Id }),
  order('propose-origin', Proposed),
  /** The GM's. It names what the GM has read, since the player may have changed it meanwhile. */
  order('settle-origin', { ...Proposed, seat: Id, approved: z.boolean() }),
]);
export type DraftCommand = z.infer<typeof DraftCommand>;
