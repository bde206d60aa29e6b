import { z } from 'zod';
import { DAMAGE_TYPES } from '../terms.ts';
import { Dc, Id } from '../values.ts';
import { Gear } from './item.ts';
import { VISIBILITIES } from './scene.ts';
import { FLAWS } from './workmanship.ts';

/** In the order of their table. */
export const RAW_MATERIALS = [
  'ammunition',
  'batteries',
  'bone',
  'chemicals',
  'cloth',
  'electronics',
  'food',
  'fuel',
  'leather',
  'meat',
  'medicine',
  'money',
  'metal',
  'plants',
  'plastic',
  'radioactives',
  'stone',
  'water',
  'wood',
] as const;
export const RawMaterial = z.enum(RAW_MATERIALS);
export type RawMaterial = z.infer<typeof RawMaterial>;

export const MOST_UNITS = 99_999;
export const MOST_STASHED = 200;
export const Units = z.int().min(0).max(MOST_UNITS);

/** A state holds at most one stash, under this id. */
export const STASH = 'stash';

/** What the party holds in common. Every seat sees all of it. */
export const Stash = z.object({
  id: z.literal(STASH),
  materials: z.partialRecord(RawMaterial, Units),
  gear: z.array(Gear),
  /** Items whose crafting has failed, and can be tried again for less. */
  unfinished: z.array(Id),
  /** The stretch of work that the clock last moved for, and how many of its minutes each hero has used. */
  shift: z.object({ began: z.int(), ended: z.int(), worked: z.record(Id, z.int()) }).optional(),
});
export type Stash = z.infer<typeof Stash>;

/** What the GM says that a place has to offer. */
export const Pickings = z.strictObject({
  /** How many times each hero may scavenge or search. */
  tries: z.int().min(0).max(20).optional(),
  searchDc: Dc.optional(),
  /** What is found here has an item condition. */
  weathered: z.boolean().optional(),
  forage: RawMaterial.extract(['meat', 'plants', 'water', 'food']).nullish(),
  source: z.strictObject({ material: RawMaterial, units: Units }).nullish(),
  /** It is safe and comfortable to sleep in. */
  haven: z.boolean().optional(),
});
export type Pickings = z.infer<typeof Pickings>;

/** In the order of their table. */
export const FACTORS = [
  'altering',
  'attractive',
  'blinding',
  'deadly',
  'deep',
  'destructive',
  'focused',
  'sickening',
  'wide',
  'worsening',
] as const;
export type Factor = (typeof FACTORS)[number];

export const SHELTERS = ['none', 'partial', 'full'] as const;
export const EXPOSURES = ['open', 'sheltered', 'away'] as const;

export const StormCr = z.int().min(3).max(30).multipleOf(3);
export const Factors = z.array(z.enum(FACTORS)).max(FACTORS.length);

/** A hazard that lies over a whole scene. */
export const Storm = z.object({
  cr: StormCr,
  types: z.array(z.enum(DAMAGE_TYPES)),
  factors: Factors,
  flaw: z.enum(FLAWS).optional(),
  began: z.int(),
  /** For the GM alone. */
  hours: z.int().optional(),
  /** How many times it has dealt its damage. */
  periods: z.int(),
  shelter: z.enum(SHELTERS),
  shelterHp: z.int(),
  /** Whoever is not listed is in the open. */
  exposures: z.record(Id, z.enum(EXPOSURES)),
  /** Those who have made its saves. For the GM alone. */
  felt: z.array(Id),
  /** The scene's, before it blinded everyone. */
  clear: z.object({ visibility: z.enum(VISIBILITIES), haze: z.boolean().optional() }).optional(),
});
export type Storm = z.infer<typeof Storm>;

/** The wasteland in one scene, under that scene's id. */
export const Site = z.object({
  id: Id,
  scene: Id,
  pickings: Pickings,
  tried: z.record(Id, z.int()),
  storm: Storm.optional(),
});
export type Site = z.infer<typeof Site>;
