import { z } from 'zod';
import { SIZES } from '../terms.ts';
import { Dc, Id, Name, Rating, text } from '../values.ts';
import { Weapon } from './item.ts';

/** Slowest first, so that "two categories slower" is a difference of indices. */
export const VEHICLE_SPEEDS = ['stopped', 'low', 'mid', 'high', 'extreme', 'air'] as const;
export type VehicleSpeed = (typeof VEHICLE_SPEEDS)[number];

export const VEHICLE_DOMAINS = ['land', 'water', 'air'] as const;
export const VEHICLE_CATEGORIES = ['civilian', 'commercial', 'law-enforcement', 'military'] as const;

export const VEHICLE_PROPERTIES = [
  'accident-prone',
  'airspeed',
  'all-terrain',
  'bulletproof',
  'enclosed',
  'exposed',
  'extra-wheels',
  'gliding',
  'muscle-powered',
  'railed',
  'restricted',
  'stable',
  'tracked',
] as const;
export type VehicleProperty = (typeof VEHICLE_PROPERTIES)[number];

/** What its token looks like. */
export const VEHICLE_SHAPES = [
  'car',
  'pickup',
  'van',
  'bus',
  'bike',
  'buggy',
  'tank',
  'boat',
  'plane',
  'glider',
  'rotor',
  'balloon',
] as const;
export type VehicleShape = (typeof VEHICLE_SHAPES)[number];

/** They are effects on the vehicle's creature record. */
export const VEHICLE_CONDITIONS = [
  'blown-tires',
  'body-damage',
  'loss-of-control',
  'loss-of-power',
  'totaled',
] as const;
export type VehicleCondition = (typeof VEHICLE_CONDITIONS)[number];

export const VEHICLE_CONDITION_LEVELS: Record<VehicleCondition, number> = {
  'blown-tires': 1,
  'body-damage': 3,
  'loss-of-control': 3,
  'loss-of-power': 3,
  totaled: 1,
};

export const VEHICLE_ABILITIES = ['str', 'dex', 'con'] as const;
export type VehicleAbility = (typeof VEHICLE_ABILITIES)[number];

export const MOST_VEHICLE_SEATS = 1000;

const Modifier = z.int().min(-20).max(20);

export const MOST_HULL_POINTS = 10_000;

/** The figures of a vehicle that is worn down by hit points, and rolls no damage save. */
export const Hull = z.object({
  hp: z.int().min(1).max(MOST_HULL_POINTS),
  defense: z.int().min(1).max(40),
  /** Its feet in a turn on a rolling road. */
  mobility: z.int().min(0).max(300),
  /** They can be shot out. */
  tires: z.boolean().optional(),
  /** A bed or a roll cage: half cover for whoever rides in the open. */
  rails: z.boolean().optional(),
  cr: z.number().optional(),
  cost: z.int().optional(),
});
export type Hull = z.infer<typeof Hull>;

/** A vehicle as the catalogue prints it. */
export const VehicleBlock = z.object({
  id: Id,
  name: Name,
  domain: z.enum(VEHICLE_DOMAINS),
  category: z.enum(VEHICLE_CATEGORIES).optional(),
  size: z.enum(SIZES),
  /** The driver's included. `mostSeats` is for its roomiest model. */
  seats: z.int().min(1).max(MOST_VEHICLE_SEATS),
  mostSeats: z.int().min(1).max(MOST_VEHICLE_SEATS).optional(),
  str: Modifier,
  dex: Modifier,
  con: Modifier,
  av: Rating,
  /** Words, with no effect on the rules. */
  topSpeed: text(40).optional(),
  properties: z.array(z.enum(VEHICLE_PROPERTIES)).max(VEHICLE_PROPERTIES.length),
  weapons: z.array(Weapon).max(10),
  hull: Hull.optional(),
  traits: z.array(Id).max(10).optional(),
  shape: z.enum(VEHICLE_SHAPES),
  paint: z
    .string()
    .regex(/^#[0-9a-f]{6}$/i, 'is not a colour such as #336699')
    .optional(),
  priceLevel: z.int().optional(),
  /** Its figures rest on one unofficial source. */
  unconfirmed: z.boolean().optional(),
});
export type VehicleBlock = z.infer<typeof VehicleBlock>;

/**
 * A vehicle is a creature with this sheet, so it is seen, hidden, targeted and caught in areas as any other is.
 * It has no turn, and its hit points mean nothing without a `hull`. Its weapons and its cargo are its gear.
 */
export const VehicleSheet = z.object({
  id: Id,
  is: z.literal('vehicle'),
  block: VehicleBlock,
  /** In a player's view alone, which holds no NPC driver's figures. `defense` is missing when the table hides it. */
  glimpsed: z.object({ defense: z.int().optional(), driven: z.boolean() }).optional(),
});
export type VehicleSheet = z.infer<typeof VehicleSheet>;

/** Eighths of a full turn, clockwise from the top of the map. */
export const Facing = z.int().min(0).max(7);

/** On a vehicle's creature record. */
export const Helm = z.object({
  speed: z.enum(VEHICLE_SPEEDS),
  facing: Facing,
  /** Whoever last sat in the driver's seat. It drives while it is aboard and able, and the vehicle acts on its turn. */
  driver: Id.optional(),
  /** Its speed as its turn started, once that has been changed. */
  speedBefore: z.enum(VEHICLE_SPEEDS).optional(),
  /** With extra wheels: how many it has lost. */
  tiresLost: z.int().min(1).optional(),
  windowsShut: z.boolean().optional(),
  /** In this round on a rolling road: whether its wheel has changed hands, and which of its guns have fired. */
  slack: z.boolean().optional(),
  fired: z.array(Id).optional(),
  /** How many rounds running it has drifted back, and how many it has fought since it last cooled. */
  adrift: z.int().min(1).optional(),
  strain: z.int().min(1).optional(),
});
export type Helm = z.infer<typeof Helm>;

/** On an occupant's creature record. It fills its vehicle's squares. `belted` stands for any safety equipment. */
export const Aboard = z.object({
  vehicle: Id,
  belted: z.boolean(),
  /** It has no seat, and hangs on. */
  hold: z.enum(['outside', 'dragged']).optional(),
});
export type Aboard = z.infer<typeof Aboard>;

export const Obstacle = z.strictObject({ av: Rating, size: z.enum(SIZES) });
export type Obstacle = z.infer<typeof Obstacle>;

export const CONVOY_PACES = ['low', 'high'] as const;
export const CONVOY_SURFACES = ['highway', 'desert', 'river'] as const;

/** The grid travels to the right with its vehicles, and shows only how they move among themselves. */
export const Rolling = z.object({ pace: z.enum(CONVOY_PACES), surface: z.enum(CONVOY_SURFACES) });
export type Rolling = z.infer<typeof Rolling>;

/** A scene's driving conditions. Without `into`, a crash is into Armor Value 3 of the vehicle's own size. */
export const Road = z.object({
  dc: Dc,
  into: Obstacle.optional(),
  offRoad: z.boolean().optional(),
  rolling: Rolling.optional(),
});
export type Road = z.infer<typeof Road>;

/** What drivers compete in: `speed` adds their vehicles' Strength, and `maneuver` their Dexterity. */
export const VEHICLE_CONTESTS = ['speed', 'maneuver'] as const;
