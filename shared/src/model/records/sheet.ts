import { z } from 'zod';
import { ABILITIES, EQUIPMENT_CATEGORIES, MOVE_MODES, SIZES, SKILLS } from '../terms.ts';
import { Id, LIMITS, Name } from '../values.ts';
import { BUILD_LIMITS, HeroBuild, Level } from './build.ts';
import { Complication } from './chase-complication.ts';
import { SHEET_EXTRAS } from './hero-extras.ts';
import { Armor, Explosive, Item, Weapon } from './item.ts';
import { MANNER, METTLE } from './manner.ts';
import { Peril } from './peril.ts';
import { VehicleBlock, VehicleSheet } from './vehicle.ts';

const Modifier = z.int().min(-20).max(40);
const Speed = z.int().min(0).max(1000);
const HitPoints = z.int().min(1).max(LIMITS.hitPoints);
const Defense = z.int().min(0).max(50);

export const ROLES = [
  'fodder',
  'hulk',
  'killer',
  'leader',
  'loner',
  'melee',
  'ranged',
  'shadow',
  'support',
  'tank',
] as const;

/** An NPC as the book prints it. */
export const StatBlock = z.object({
  id: Id,
  name: Name,
  cr: z.number().min(0).max(30),
  size: z.enum(SIZES),
  type: z.enum(['person', 'animal', 'monster', 'robot']),
  roles: z.array(z.enum(ROLES)),
  defense: Defense,
  hp: HitPoints,
  armor: Armor.extend({ save: Modifier }).optional(),
  speed: Speed,
  /** Other ways of moving that come naturally, and their speeds. */
  modes: z.partialRecord(z.enum(['burrow', 'climb', 'fly', 'swim']), Speed).optional(),
  modifiers: z.record(z.enum(ABILITIES), Modifier),
  saves: z.partialRecord(z.enum(ABILITIES), Modifier),
  skills: z.partialRecord(z.enum(SKILLS), Modifier),
  passivePerception: z.int().min(0).max(50),
  traits: z.array(Id).max(40),
  attacks: z.array(z.discriminatedUnion('is', [Weapon, Explosive])).max(20),
  /** Catalogue items in hand that make no attack, such as a shield. */
  equipment: z.array(Id).max(20).optional(),
  /** Alternative routines. A routine is a list of attacks, each of which is any one of some ids, `melee`, `ranged`, `any`, `grenade` or `suppress`. */
  multiattack: z
    .array(z.array(z.array(Id).max(20)).max(10))
    .max(10)
    .optional(),
  ...METTLE,
});
export type StatBlock = z.infer<typeof StatBlock>;

export const HeroSheet = z.object({
  id: Id,
  is: z.literal('hero'),
  concept: Name,
  class: Id.optional(),
  wealth: z.int().min(0).max(6).optional(),
  level: z.int().min(1).max(10),
  scores: z.record(z.enum(ABILITIES), z.int().min(1).max(30)),
  maxHp: HitPoints,
  defense: Defense,
  speed: Speed,
  hitDie: z.int(),
  saves: z.array(z.enum(ABILITIES)),
  skills: z.array(z.enum(SKILLS)),
  expertise: z.array(z.enum(SKILLS)),
  equipment: z.array(z.enum(EQUIPMENT_CATEGORIES)),
  armor: Id.optional(),
  /** Figures that replace the catalogue's for that armor. */
  customArmor: Armor.optional(),
  features: z.array(Id),
  /** Figures that replace the book's, by feature and name. */
  figures: z.record(Id, z.record(Id, z.int().min(0).max(1000))).optional(),
  /** The choices that its figures come from. A hero whose figures were written in has none. */
  build: HeroBuild.optional(),
  /** The level that the GM's milestones allow, where that is above its own. */
  earned: Level.optional(),
  /** Items that it has asked the GM for. */
  requested: z.array(Id).max(BUILD_LIMITS.requests).optional(),
  ...SHEET_EXTRAS,
});
export type HeroSheet = z.infer<typeof HeroSheet>;

export const NpcSheet = z.object({
  id: Id,
  is: z.literal('npc'),
  npc: Id,
  custom: StatBlock.optional(),
  /** Only a companion has them. */
  hitDice: z.object({ count: z.int().min(1).max(10), sides: z.int().min(1).max(20) }).optional(),
  ...MANNER,
});
export type NpcSheet = z.infer<typeof NpcSheet>;

/** What players know of an NPC, in place of its stat block. It exists in views alone. */
export const Glimpse = z.object({
  id: Id,
  is: z.literal('glimpse'),
  size: z.enum(SIZES),
  /** Missing when the table hides foes' Defense. */
  defense: Defense.optional(),
  sharesSpace: z.boolean().optional(),
  /** Those that are plain to see. */
  traits: z.array(Id).optional(),
  /** Known only while a hero rides it. */
  speeds: z.partialRecord(z.enum(MOVE_MODES), Speed).optional(),
});
export type Glimpse = z.infer<typeof Glimpse>;

/** A sheet's id is its creature's. */
export const Sheet = z.discriminatedUnion('is', [HeroSheet, NpcSheet, Glimpse, VehicleSheet]);
export type Sheet = z.infer<typeof Sheet>;

/** An NPC, an item, a vehicle, a peril or a complication of the GM's own, kept with the campaign. It is in no player's view. */
export const Copy = z.discriminatedUnion('is', [
  z.object({ id: Id, is: z.literal('npc'), block: StatBlock, icon: Id.optional() }),
  z.object({ id: Id, is: z.literal('item'), item: Item }),
  z.object({ id: Id, is: z.literal('vehicle'), block: VehicleBlock }),
  z.object({ id: Id, is: z.literal('peril'), peril: Peril }),
  z.object({ id: Id, is: z.literal('complication'), complication: Complication }),
]);
export type Copy = z.infer<typeof Copy>;
