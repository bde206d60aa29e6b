import {
  type Combatant,
  distanceTo,
  everyoneIn,
  fitsIn,
  overlap,
  type Point,
  type Square,
  spaceAt,
  spaceOf,
  squareAt,
  terrainOf,
} from '@setpiece/shared';
import type { Situation, Spot, Target } from './tool.ts';

const DOOR_GRIP_SQUARES = 0.22;

export function spotAt({ world, scene }: Situation, at: Point): Spot | undefined {
  const square = squareAt(at);
  if (!fitsIn(spaceAt(square), scene)) return undefined;
  return { square, door: terrainOf(world, scene.id).doors.find((door) => distanceTo(door, at) <= DOOR_GRIP_SQUARES) };
}

/** The living are on top of the dead, and a rider on top of its mount. A vehicle stands for those in it. */
export function creatureAt({ world, scene }: Situation, square: Square): Combatant | undefined {
  const there = everyoneIn(world, scene.id).filter((who) => !who.now.aboard && overlap(spaceOf(who), spaceAt(square)));
  return there.find(({ now }) => now.riding) ?? there.find(({ now }) => now.status !== 'dead') ?? there[0];
}

/** Whoever is alive on a square, or else the square. */
export function targetAt(situation: Situation, square: Square): Target {
  const other = creatureAt(situation, square);
  return other && other.now.status !== 'dead' ? other.id : square;
}
