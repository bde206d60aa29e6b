import Flatbush from 'flatbush';
import {
  type Breach,
  type CoverGrade,
  type Door,
  type Layout,
  type Point,
  PROPS,
  type Prop,
  type Square,
  type Wall,
} from '../model/index.ts';
import { keyOf } from './grid.ts';
import {
  distanceTo,
  EPSILON,
  edgesOf,
  type Meeting,
  meet,
  pointAlong,
  type Segment,
  throughCircle,
  throughSquare,
} from './segments.ts';

/** Anything that stands in the way: a wall, a closed door, or one side of a prop. */
export interface Barrier extends Segment {
  name: string;
  cover: Exclude<CoverGrade, 'none'>;
  av: number;
  transparent: boolean;
  /** Every side of the thing that it is part of. */
  outline: readonly Segment[];
  /** The middle of a prop or a door, which breaks as one piece. */
  middle?: Point;
}

/** What still stands in a scene, indexed. */
export interface Terrain {
  walls: Wall[];
  props: Prop[];
  doors: Door[];
  difficult: ReadonlySet<string>;
  isWater(square: Square): boolean;
  /** The barriers that may meet a segment. */
  near(segment: Segment): Barrier[];
}

function wallName({ material, cover, transparent }: Wall): string {
  if (material === 'sandbags') return 'Sandbags';
  if (transparent) return 'Glass';
  const noun = material === 'drywall' ? 'drywall' : [material, 'wall'].filter(Boolean).join(' ');
  return cover === 'half' ? `Low ${noun}` : noun.charAt(0).toUpperCase() + noun.slice(1);
}

const wallBarrier = (wall: Wall): Barrier => ({
  ...wall,
  name: wallName(wall),
  transparent: !!wall.transparent,
  outline: [wall],
});

function propBarriers({ kind, at: [x, y], size: [width, height] }: Prop): Barrier[] {
  const { name, cover, av } = PROPS[kind];
  if (cover === 'none') return [];
  const outline = edgesOf([
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ]);
  const middle: Point = [x + width / 2, y + height / 2];
  return outline.map((side) => ({ ...side, name, cover, av, transparent: false, outline, middle }));
}

const inBreach = (segment: Segment, { centre, radius, shape }: Breach): ReturnType<typeof throughCircle> =>
  shape === 'circle'
    ? throughCircle(segment, centre, radius)
    : throughSquare(segment, [centre[0] - radius, centre[1] - radius], radius * 2);

function remainsOf(wall: Wall, breach: Breach): Wall[] {
  const gap = wall.av < breach.pv && inBreach(wall, breach);
  if (!gap) return [wall];
  return [
    ...(gap[0] > EPSILON ? [{ ...wall, to: pointAlong(wall, gap[0]) }] : []),
    ...(gap[1] < 1 - EPSILON ? [{ ...wall, from: pointAlong(wall, gap[1]) }] : []),
  ];
}

/** A prop or a door goes whole, if its middle is in the breach. */
function survives(middle: Point, av: number, breaches: readonly Breach[]): boolean {
  return breaches.every(({ centre, radius, pv, shape }) => {
    const [dx, dy] = [Math.abs(middle[0] - centre[0]), Math.abs(middle[1] - centre[1])];
    return av >= pv || (shape === 'circle' ? Math.hypot(dx, dy) : Math.max(dx, dy)) > radius + EPSILON;
  });
}

const boxOf = ({ from, to }: Segment): [number, number, number, number] => [
  Math.min(from[0], to[0]) - EPSILON,
  Math.min(from[1], to[1]) - EPSILON,
  Math.max(from[0], to[0]) + EPSILON,
  Math.max(from[1], to[1]) + EPSILON,
];

function indexed(barriers: readonly Barrier[]): Terrain['near'] {
  if (barriers.length === 0) return () => [];
  const index = new Flatbush(barriers.length);
  for (const barrier of barriers) index.add(...boxOf(barrier));
  index.finish();
  return (segment) => index.search(...boxOf(segment)).flatMap((found) => barriers[found] ?? []);
}

/** Walls and props, which change only when something is destroyed. */
export function buildTerrain(layout: Layout, breaches: readonly Breach[]): Terrain {
  const walls = breaches.reduce((left, breach) => left.flatMap((wall) => remainsOf(wall, breach)), layout.walls);
  const props = layout.props.filter(({ kind, at, size }) =>
    survives([at[0] + size[0] / 2, at[1] + size[1] / 2], PROPS[kind].av, breaches),
  );
  const near = indexed([...walls.map(wallBarrier), ...props.flatMap(propBarriers)]);
  const boats = props.filter(({ kind }) => kind === 'boat');
  const isWater = ([x, y]: Square): boolean => {
    const covers = ({ at, size }: Pick<Prop, 'at' | 'size'>): boolean =>
      x + 0.5 >= at[0] && x + 0.5 < at[0] + size[0] && y + 0.5 >= at[1] && y + 0.5 < at[1] + size[1];
    return layout.floors.findLast(covers)?.kind === 'water' && !boats.some(covers);
  };
  return { walls, props, doors: [], difficult: new Set(layout.difficult.map(keyOf)), isWater, near };
}

/** Doors have an index of their own, so that opening one does not index the walls again. */
export function withDoors(terrain: Terrain, all: readonly Door[], breaches: readonly Breach[]): Terrain {
  const doors = all.filter((door) => survives(pointAlong(door, 0.5), door.av, breaches));
  const closed = indexed(
    doors
      .filter((door) => !door.open)
      .map(({ from, to, av }) => ({
        from,
        to,
        av,
        name: 'Door',
        cover: 'total',
        transparent: false,
        outline: [{ from, to }],
        middle: pointAlong({ from, to }, 0.5),
      })),
  );
  return { ...terrain, doors, near: (segment) => [...terrain.near(segment), ...closed(segment)] };
}

export interface Contact extends Meeting {
  barrier: Barrier;
}

/** Every barrier that a line crosses or brushes, nearest first. */
export function contactsAlong(terrain: Terrain, line: Segment): Contact[] {
  return terrain
    .near(line)
    .flatMap((barrier) => {
      const meeting = meet(line, barrier);
      return meeting ? [{ ...meeting, barrier }] : [];
    })
    .sort((a, b) => a.share - b.share);
}

/** Brushing a wall's end is not crossing it, unless another wall carries on from there: nothing slips through a joint. */
export function crossed(contacts: readonly Contact[]): Barrier[] {
  const isJoint = ({ share, grazes }: Contact): boolean =>
    contacts.some((other) => other.grazes === -grazes && Math.abs(other.share - share) < 1e-6);
  return contacts.filter((contact) => contact.grazes === 0 || isJoint(contact)).map(({ barrier }) => barrier);
}

export const barriersAcross = (terrain: Terrain, line: Segment): Barrier[] => crossed(contactsAlong(terrain, line));

export const runsAlong = (outline: readonly Segment[], centre: Point): boolean =>
  outline.some((side) => distanceTo(side, centre) <= 0.5 + EPSILON);

/** The barriers within so many squares of a point, nearest first. */
export function barriersNear(terrain: Terrain, [x, y]: Point, within: number): Barrier[] {
  const distance = (barrier: Barrier): number => distanceTo(barrier, [x, y]);
  return terrain
    .near({ from: [x - within, y - within], to: [x + within, y + within] })
    .filter((barrier) => distance(barrier) <= within + EPSILON)
    .sort((a, b) => distance(a) - distance(b));
}
