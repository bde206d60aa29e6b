import { z } from 'zod';
import { DAMAGE_TYPES, type DamageType } from '../terms.ts';
import { Id, Name } from '../values.ts';
import { Level } from './build.ts';

export const TableOptions = z.object({
  measure: z.enum(['exact', 'squares']),
  /** Whose dice are rolled by hand and typed in. */
  physicalDice: z.enum(['nobody', 'heroes', 'everyone']),
  hideDefense: z.boolean(),
  /** A player's new hero may be of this level, or of the party's if that is higher. */
  startingLevel: Level.optional(),
  /** Players may roll for a level's hit points. */
  rolledHitPoints: z.boolean().optional(),
  npcsAtZero: z.enum(['dead', 'dying', 'stable']),
});
export type TableOptions = z.infer<typeof TableOptions>;
export type Measure = TableOptions['measure'];

export const DEFAULT_OPTIONS: TableOptions = {
  measure: 'exact',
  physicalDice: 'nobody',
  hideDefense: false,
  npcsAtZero: 'dead',
};

export const PACKS = ['toolkit', 'wasteland'] as const;
export type PackId = (typeof PACKS)[number];

const BROUGHT_BY: Partial<Record<DamageType, PackId>> = { necrotic: 'wasteland', radiation: 'wasteland' };

/** The main book's, and those that these packs bring. */
export const damageTypesWith = (packs: readonly PackId[] = []): DamageType[] =>
  DAMAGE_TYPES.filter((type) => !BROUGHT_BY[type] || packs.includes(BROUGHT_BY[type]));

/** A state holds one campaign record, always under this id. */
export const CAMPAIGN = 'campaign';

export const Campaign = z.object({
  id: z.literal(CAMPAIGN),
  name: Name,
  /** The scene that the GM has open. In a player's view, the one that the player is in. */
  scene: Id,
  /** Players can talk, and do nothing else. */
  paused: z.boolean().optional(),
  options: TableOptions,
  packs: z.array(z.enum(PACKS)).optional(),
  /** The optional rules that are on. */
  systems: z.array(Id).optional(),
});
export type Campaign = z.infer<typeof Campaign>;

/** Every campaign has the GM's seat, under this id. */
export const GM_SEAT = 'gm';

/** `heroes` are all the creatures that it plays, NPCs handed to it among them. It sees the scene that the first is in. */
export const Seat = z.object({ id: Id, name: Name, role: z.enum(['gm', 'player']), heroes: z.array(Id) });
export type Seat = z.infer<typeof Seat>;
