import { z } from 'zod';
import { DAMAGE_TYPES, EQUIPMENT_CATEGORIES } from '../terms.ts';
import { Dc, DiceText, Id, Name, Rating, Square, text } from '../values.ts';
import { MOST_RIDERS, Workmanship } from './workmanship.ts';

export const PROPERTIES = [
  'aquatic',
  'awkward',
  'ballistic',
  'belt',
  'blinding',
  'burst',
  'concealable',
  'deafening',
  'disguised',
  'finesse',
  'full-auto',
  'grenade',
  'heavy',
  'illuminating',
  'improvised',
  'indirect',
  'light',
  'loud',
  'reach',
  'restricted',
  'returning',
  'semi-auto',
  'shot',
  'slow-firing',
  'small',
  'special',
  'stab-proof',
  'stationary',
  'stunning',
  'thrown',
  'two-handed',
  'unreliable',
  'versatile',
] as const;
export type Property = (typeof PROPERTIES)[number];

/** In feet. A step looks no farther than this for opportunity attacks. */
export const LONGEST_REACH = 60;

const Feet = z.int().min(0).max(300_000);

export const ESCAPE_SKILLS = ['athletics', 'sleight-of-hand', 'security'] as const;

/** What holds a Restrained creature, and the DC of each way out that it has. */
export const Bonds = z.object({
  name: Name,
  dcs: z.partialRecord(z.enum(ESCAPE_SKILLS), Dc),
  /** A blade cuts through. */
  cuttable: z.boolean().optional(),
  /** Training is no help: each way out is a check of its skill's bare ability. */
  unskilled: z.boolean().optional(),
});
export type Bonds = z.infer<typeof Bonds>;

export const LOADS = ['standard', 'armor-piercing', 'slugs'] as const;
export type Load = (typeof LOADS)[number];

/** The lengths of belt that are on offer, in rounds. */
export const BELTS = [50, 100, 200, 500] as const;
export const BeltRounds = z
  .int()
  .min(Math.min(...BELTS))
  .max(Math.max(...BELTS));

const Common = z.object({
  id: Id,
  name: Name,
  properties: z.array(z.enum(PROPERTIES)).max(20),
  /** Features that apply to attacks made with this item alone. Those of kit and of armor in use are their bearer's. */
  riders: z.array(Id).max(MOST_RIDERS).optional(),
  work: Workmanship.optional(),
  priceLevel: z.int().optional(),
  bulk: z.number().optional(),
  /** Its figures rest on one unofficial source. */
  unconfirmed: z.boolean().optional(),
});

const Arms = Common.extend({ category: z.enum(EQUIPMENT_CATEGORIES) });

const Harmful = Arms.extend({
  damage: DiceText.optional(),
  damageType: z.enum(DAMAGE_TYPES).optional(),
  pv: Rating.optional(),
  /** A stat block's attack: its bonus and damage already hold every modifier. */
  printed: z.object({ toHit: z.int().min(-20).max(40), saveDc: z.int().min(1).max(40).optional() }).optional(),
  /** Without `long`, nothing lies beyond normal range. */
  range: z.object({ normal: Feet, long: Feet.optional() }).optional(),
});

export const Weapon = Harmful.extend({
  is: z.literal('weapon'),
  kind: z.enum(['melee', 'ranged']),
  versatileDamage: DiceText.optional(),
  reach: Feet.max(LONGEST_REACH).optional(),
  /** It cannot be aimed at anything so near. */
  blindWithin: Feet.optional(),
  rounds: z.int().min(1).max(1000).optional(),
  reload: z.enum(['action', 'bonus']).optional(),
  burstRounds: z.int().min(1).max(100).optional(),
  ammo: Id.optional(),
  /** Part of the body: it cannot be dropped or disarmed, and needs no hand. */
  natural: z.boolean().optional(),
  /** The object used settles which it deals. */
  damageTypeChoices: z.array(z.enum(DAMAGE_TYPES)).max(DAMAGE_TYPES.length).optional(),
  /** The explosive that a launcher comes loaded with. */
  payload: Id.optional(),
  /** It hangs under one of these guns, and is in hand when that is. */
  fits: z.array(Id).max(20).optional(),
});
export type Weapon = z.infer<typeof Weapon>;

export const Explosive = Harmful.extend({
  is: z.literal('explosive'),
  kind: z.enum(['grenade', 'mine', 'charge', 'rocket', 'missile']),
  radius: Feet.optional(),
  saveDc: z.int().min(1).max(40).optional(),
});
export type Explosive = z.infer<typeof Explosive>;

export const Armor = Arms.extend({ is: z.literal('armor'), kind: z.enum(['armor', 'shield']), av: Rating });
export type Armor = z.infer<typeof Armor>;

export const Kit = Common.extend({
  is: z.literal('kit'),
  summary: text(400).optional(),
  /** The weapon that it counts as in a fight. */
  wieldedAs: Id.optional(),
  bonds: Bonds.optional(),
  /** What it does to whoever steps on it, and the DCs to notice and disable it. With `bonds`, it holds its victim. */
  trap: z
    .object({ damage: DiceText, type: z.enum(DAMAGE_TYPES), pv: Rating.optional(), detect: Dc, disable: Dc })
    .optional(),
});
export type Kit = z.infer<typeof Kit>;

export const Item = z.discriminatedUnion('is', [Weapon, Explosive, Armor, Kit]);
export type Item = z.infer<typeof Item>;

/** One thing that a creature has, and the state it is in. */
export const Gear = z.object({
  /** Unique within its owner's gear. */
  id: Id,
  /** In the catalogue, or among the owner's stat block's attacks. */
  item: Id,
  /** Figures that replace the catalogue's. */
  custom: Item.optional(),
  /** How many hands hold it; 0 is stowed, or worn. */
  hands: z.literal([0, 1, 2]),
  rounds: z.int().min(0).optional(),
  jammed: z.boolean().optional(),
  load: z.enum(LOADS).optional(),
  /** The length of the belt that feeds it. */
  belt: BeltRounds.optional(),
  /** Its pick among the weapon's `damageTypeChoices`. */
  damageType: z.enum(DAMAGE_TYPES).optional(),
  /** Part of the scenery, which a step leaves behind. */
  fixed: z.boolean().optional(),
  /** Armor that was damaged when it was taken off. */
  damaged: z.boolean().optional(),
});
export type Gear = z.infer<typeof Gear>;

/** Gear that lies on the ground. */
export const Loot = z.object({ id: Id, scene: Id, at: Square, gear: Gear });
export type Loot = z.infer<typeof Loot>;
