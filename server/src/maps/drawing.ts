import { type Door, describeFault, type GridSource, type Light, type Point } from '@setpiece/shared';
import { z } from 'zod';
import { PlainError } from '../errors.ts';
import type { Art } from './art.ts';
import type { Segment } from './segments.ts';

/** A file on the disk, and the name that it had on the GM's. */
export interface GivenFile {
  name: string;
  path: string;
}

export interface DrawnWall extends Segment {
  /** A plain wall, when missing. */
  is?: 'window' | 'curtain' | 'limited' | 'unseen';
}

export type DrawnDoor = Pick<Door, 'from' | 'to' | 'open' | 'locked' | 'secret'>;

/** A map as its file gives it, in squares from the picture's corner, with nothing clipped, joined or dropped. */
export interface Drawing {
  name: string;
  /** May be fractional. */
  size: Point;
  /** How many squares the picture's corner lies past a line of the artist's grid. */
  corner: Point;
  grid: GridSource;
  walls: DrawnWall[];
  doors: DrawnDoor[];
  lights: (Light & { isOff?: boolean })[];
  art?: Art;
  /** The file leaves its picture to another, which did not come with it. */
  wants?: { picture?: string };
  /** What its exporter cannot say outright. */
  habits?: { doorsInPieces?: boolean; windowsAsDoors?: boolean };
  warnings: string[];
}

export const Coordinate = z.number().min(-1e9).max(1e9);

/** Exporters leave out a list that is empty, or write null. */
export const listOf = <T>(item: z.ZodType<T>): z.ZodType<T[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

/** The last six digits, since some files put an opacity first. A colour that is none is not worth a refusal. */
export const colourIn = (text: unknown): Pick<Light, 'colour'> => {
  const [, digits] = /^#?(?:[\da-f]{2})?([\da-f]{6})$/.exec(String(text).trim().toLowerCase()) ?? [];
  return digits ? { colour: `#${digits}` } : {};
};

export function parseAs<T>(format: string, schema: z.ZodType<T>, json: unknown): T {
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw new PlainError(`The ${format} has a fault at ${describeFault(parsed.error)}.`, 422);
}

export const PLAIN_FLOOR = 'There is no picture, so the walls stand on a plain floor.';

/** Those that apply. */
export const warningsAmong = (...warnings: (string | false | undefined)[]): string[] =>
  warnings.flatMap((warning) => warning || []);
