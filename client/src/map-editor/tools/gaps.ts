import {
  type Blueprint,
  buildOf,
  type Doorway,
  type Gap,
  gapsAmong,
  isWindow,
  type LayoutEdit,
  type Point,
  type Wall,
} from '@setpiece/shared';
import { along } from '../../map/canvas/bounds.ts';
import { apart, nearest, onMap } from './snap.ts';
import { adding, type Bench } from './tool.ts';

export type WallGap = Gap<Wall | Doorway>;

const found = new WeakMap<Blueprint, WallGap[]>();

/** Low walls are left out: sight passes over them anyway. */
export function gapsIn(blueprint: Blueprint): WallGap[] {
  const gaps =
    found.get(blueprint) ??
    gapsAmong([...blueprint.walls.filter(({ cover }) => cover === 'total'), ...blueprint.doors]);
  found.set(blueprint, gaps);
  return gaps;
}

export const gapAt = (at: Point, { blueprint, reach }: Bench): WallGap | undefined =>
  nearest(gapsIn(blueprint), (gap) => apart(along(gap, 0.5), at), reach * 1.5);

/** One command can carry this many walls. */
export const GAPS_AT_ONCE = 500;

export const closing = (gaps: readonly WallGap[], bench: Bench): LayoutEdit =>
  adding(bench, {
    walls: gaps.slice(0, GAPS_AT_ONCE).map(({ of, from, to }) => ({
      ...('cover' in of && !isWindow(of) ? of : buildOf('concrete')),
      from: onMap(from, bench),
      to: onMap(to, bench),
    })),
  });
