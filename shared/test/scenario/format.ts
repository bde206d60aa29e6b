import { z } from 'zod';
import { ABILITIES, COVER_GRADES, Point, SIDES, SKILLS, Square, TableOptions, VISIBILITIES } from '../../src/game.ts';
import { ChaseScene } from './chases.ts';
import { VehicleMember } from './vehicles.ts';

const some = (shape) => z.strictObject(shape).partial();
const names = z.array(z.string());
const int = z.int();

const Anyone = { at: Square, side: z.enum(SIDES), hp: int, tempHp: int, conditions: names, rounds: int };

const Npc = some(Anyone).extend({ npc: z.string() });

const Hero = some({
  ...Anyone,
  ...Object.fromEntries(ABILITIES.map((ability) => [ability, int])),
  level: int,
  skills: z.array(z.enum(SKILLS)),
  expertise: z.array(z.enum(SKILLS)),
  holding: names,
  carrying: names,
  armor: z.string(),
  maxHp: int,
  defense: int,
  speed: int,
  saves: z.array(z.enum(ABILITIES)),
  untrained: z.boolean(),
  class: z.string(),
  plans: names,
  tricks: names,
  features: names,
  wealth: int,
});

export const castMember = (member) =>
  ('vehicle' in member ? VehicleMember : 'npc' in member ? Npc : Hero).parse(member);

const Offer = z.strictObject({ by: z.string(), take: z.string() });

/** Whatever else a step holds is its command, which the game's own schema checks. */
const Step = z.looseObject({
  do: z.string(),
  dice: z.record(z.string().regex(/^d\d+$/), z.array(int)).optional(),
  answers: z.array(Offer.extend({ with: z.string().optional(), path: z.array(Square).optional() })).optional(),
  notOffered: z.array(Offer).optional(),
  expect: z.record(z.string(), z.unknown()).optional(),
});

export const Case = z.strictObject({
  name: z.string(),
  rule: z.string().optional(),
  options: TableOptions.partial().strict().optional(),
  systems: names.optional(),
  map: some({
    size: z.tuple([int, int]),
    walls: z.array(
      z.strictObject({
        from: Point,
        to: Point,
        cover: z.enum(COVER_GRADES).exclude(['none']),
        av: int,
        transparent: z.boolean().optional(),
      }),
    ),
    difficult: z.array(Square),
    water: z.array(Square),
    underwater: z.boolean(),
    mapless: z.boolean(),
    visibility: z.enum(VISIBILITIES),
  }).optional(),
  cast: z.record(z.string(), z.looseObject({})),
  order: names.optional(),
  chase: ChaseScene.optional(),
  steps: z.array(Step).min(1),
});
