import type { Square } from '../model/index.ts';
import { centreOf, spaceAt, squaresOf } from './grid.ts';
import { contactsAlong, crossed, type Terrain } from './terrain.ts';

export type Going = 'clear' | 'over-low-wall' | 'blocked';

function goingBetween(terrain: Terrain, from: Square, to: Square): Going {
  const line = { from: centreOf(spaceAt(from)), to: centreOf(spaceAt(to)) };
  const contacts = contactsAlong(terrain, line).filter(({ barrier }) => !barrier.passable);
  // Brushing counts for a full wall: a diagonal step cannot cut its corner.
  if (contacts.some(({ barrier }) => barrier.cover === 'total')) return 'blocked';
  return crossed(contacts).length > 0 ? 'over-low-wall' : 'clear';
}

/** Whether a full wall runs between the squares of one space. */
export function straddlesWall(terrain: Terrain, at: Square, span: number): boolean {
  return squaresOf({ at, span }).some(
    ([x, y]) =>
      (x > at[0] && goingBetween(terrain, [x - 1, y], [x, y]) === 'blocked') ||
      (y > at[1] && goingBetween(terrain, [x, y - 1], [x, y]) === 'blocked'),
  );
}

/** What the walls make of one step by something `span` squares across. */
export function goingOf(terrain: Terrain, from: Square, to: Square, span: number): Going {
  if (span === 1) return goingBetween(terrain, from, to);
  const goings = squaresOf({ at: from, span }).map(([x, y]) =>
    goingBetween(terrain, [x, y], [x + to[0] - from[0], y + to[1] - from[1]]),
  );
  if (goings.includes('blocked') || straddlesWall(terrain, to, span)) return 'blocked';
  return goings.includes('over-low-wall') ? 'over-low-wall' : 'clear';
}
