import { z } from 'zod';

export const LIMITS = {
  nameLength: 60,
  chatLength: 2000,
  squaresAcross: 500,
  walls: 20_000,
  creaturesInScene: 200,
  pathSquares: 1000,
  diceInRoll: 100,
  dieSides: 1000,
  hitPoints: 9999,
  heightInFeet: 990,
  rangeInFeet: 10_000,
  thingsCarried: 100,
  copies: 500,
  devicesInScene: 200,
  openRequests: 20,
} as const;

/** Ids key plain objects, so none may be a name that every object already has. */
export const Id = z
  .string()
  .regex(/^[\w.:/-]{1,120}$/, 'is not an id')
  .refine((id) => !(id in {}), 'is not an id');
export type Id = string;

/** PostgreSQL cannot store a NUL or half of a surrogate pair. */
export const text = (longest: number): z.ZodString =>
  z
    .string()
    .trim()
    .min(1, 'cannot be empty')
    .max(longest, `can be at most ${longest} characters long`)
    .refine((value) => !/[\0\p{Surrogate}]/u.test(value), 'holds a character that is not text');

export const Name = text(LIMITS.nameLength);

/** The name, cut to leave room for so many more characters. Half of a character could not be stored. */
export const leavingRoom = (name: string, room: number): string =>
  name.slice(0, LIMITS.nameLength - room).replace(/\p{Surrogate}$/u, '');

const coordinate = z.int().min(0).max(LIMITS.squaresAcross);

/** Column and row, from the top left. */
export const Square = z.tuple([coordinate, coordinate]).readonly();
export type Square = z.infer<typeof Square>;

/** A place on the map, in squares. Point [3, 2] is the top left corner of square [3, 2]. */
export const Point = z.tuple([z.number(), z.number()]).readonly();
export type Point = z.infer<typeof Point>;

export const Path = z.array(Square).max(LIMITS.pathSquares);

/** Feet above the ground; below 0, under water or earth. */
export const Height = z.int().min(-LIMITS.heightInFeet).max(LIMITS.heightInFeet).multipleOf(5);

/** Feet between two creatures. */
export const Distance = z.int().min(0).max(LIMITS.rangeInFeet);

export const DC_RANGE = { min: 1, max: 60 } as const;
export const Dc = z.int().min(DC_RANGE.min).max(DC_RANGE.max);

/** Armor Values and Penetration Values share one scale. */
export const RATING_RANGE = { min: 0, max: 10 } as const;
export const Rating = z.int().min(RATING_RANGE.min).max(RATING_RANGE.max);

export const PAST_ANY_ARMOR = RATING_RANGE.max + 1;

/** As the books print it: "2d6+3", "1d8" or a flat "1". */
export const DiceText = z.string().regex(/^(\d{1,2}d[1-9]\d{0,2}([+-]\d{1,3})?|\d{1,3})$/, 'is not dice such as 2d6+3');

/** The first fault that zod found, as one line that names the field. */
export function describeFault(error: z.ZodError): string {
  const [issue] = error.issues;
  return [issue?.path.join('.'), issue?.message].filter(Boolean).join(': ');
}

export const Ids = z.array(Id).max(LIMITS.creaturesInScene);
