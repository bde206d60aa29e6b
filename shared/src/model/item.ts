import { z } from 'zod';
import { DAMAGE_TYPES, EQUIPMENT_CATEGORIES } from './terms.ts';
import { DiceText, Id, Name, Square, text } from './values.ts';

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

const Feet = z.int().min(0).max(100_000);
const Rating = z.int().min(0).max(10);

const Common = z.object({
  id: Id,
  name: Name,
  properties: z.array(z.enum(PROPERTIES)).max(20),
  /** Features that apply to attacks made with this item alone. */
  riders: z.array(Id).max(10).optional(),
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
  reach: Feet.optional(),
  rounds: z.int().min(1).max(1000).optional(),
  reload: z.enum(['action', 'bonus']).optional(),
  burstRounds: z.int().min(1).max(100).optional(),
  ammo: Id.optional(),
  /** Part of the body: it cannot be dropped or disarmed, and needs no hand. */
  natural: z.boolean().optional(),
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

export const Kit = Common.extend({ is: z.literal('kit'), summary: text(400).optional() });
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
});
export type Gear = z.infer<typeof Gear>;

/** Gear that lies on the ground. */
export const Loot = z.object({ id: Id, scene: Id, at: Square, gear: Gear });
export type Loot = z.infer<typeof Loot>;
