import {
  type Breach,
  type CoverGrade,
  capitalized,
  type Door,
  type Layout,
  type Point,
  PROPS,
  type Prop,
  type Square,
  type Wall,
} from '../model/index.ts';
import { keyOf } from './grid.ts';
import { finderOf } from './joinery.ts';
import { disguiseOf } from './masonry.ts';
import { cornersOfBox } from './pieces.ts';
import type { Edges } from './region.ts';
import { SEALED_GAP, sealsFrom } from './seals.ts';
import {
  areApart,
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
  passable?: boolean;
  /** Every side of the thing that it is part of. */
  outline: readonly Segment[];
  /** The middle of a prop or a door, which breaks as one piece. */
  middle?: Point;
  /** The ground under a prop. */
  footprint?: Edges;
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
  /** The standing walls that may lie within a hairline of a segment. */
  wallsAt(segment: Segment): Wall[];
}

function wallName({ material, cover, transparent }: Wall): string {
  if (material === 'sandbags' || material === 'curtain') return capitalized(material);
  if (material === 'bulletproof-glass') return 'Bulletproof glass';
  if (transparent) return 'Glass';
  const noun = material === 'drywall' ? 'drywall' : [material, 'wall'].filter(Boolean).join(' ');
  return cover === 'half' ? `Low ${noun}` : capitalized(noun);
}

/** Every barrier has the same fields in the same order, or the loops that read thousands of them would crawl. */
const uniform = ({
  from,
  to,
  name,
  cover,
  av,
  transparent,
  passable,
  outline,
  middle,
  footprint,
}: Barrier): Barrier => ({
  from,
  to,
  name,
  cover,
  av,
  transparent,
  passable,
  outline,
  middle,
  footprint,
});

function wallBarrier(wall: Wall): Barrier {
  const { from, to, cover, av, transparent = false, passable } = wall;
  return uniform({ from, to, name: wallName(wall), cover, av, transparent, passable, outline: [wall] });
}

function propBarriers({ kind, at, size }: Prop): Barrier[] {
  const [[x, y], [width, height]] = [at, size];
  const { name, cover, av } = PROPS[kind];
  if (cover === 'none') return [];
  const outline = edgesOf(cornersOfBox({ at, size }));
  const middle: Point = [x + width / 2, y + height / 2];
  const footprint: Edges = [x, y, x + width, y + height];
  return outline.map(({ from, to }) =>
    uniform({ from, to, name, cover, av, transparent: false, outline, middle, footprint }),
  );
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

const propSurvives = ({ kind, at, size }: Prop, breaches: readonly Breach[]): boolean =>
  survives([at[0] + size[0] / 2, at[1] + size[1] / 2], PROPS[kind].av, breaches);

export const doorSurvives = (door: Door, breaches: readonly Breach[]): boolean =>
  survives(pointAlong(door, 0.5), door.av, breaches);

export const breaksAny = (breach: Breach, { walls, props }: Layout, doors: readonly Door[]): boolean =>
  walls.some((wall) => wall.av < breach.pv && inBreach(wall, breach)) ||
  !props.every((prop) => propSurvives(prop, [breach])) ||
  !doors.every((door) => doorSurvives(door, [breach]));

/** Works something out the first time that it is asked for. A large map is mostly never looked at. */
function lazily<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (!value) {
      value = make(key);
      made.set(key, value);
    }
    return value;
  };
}

/** Props leave gaps on purpose, and what is low hides nothing. */
const isSealed = ({ cover, footprint }: Barrier): boolean => cover === 'total' && !footprint;

/** A seal is as weak as the weaker of the two that it joins. */
const sealsBetween = (barrier: Barrier, others: readonly Barrier[]): Barrier[] =>
  sealsFrom(barrier, isSealed(barrier) ? others.filter(isSealed) : []).map(([seal, other]) =>
    uniform({
      ...(other.av < barrier.av ? other : barrier),
      ...seal,
      transparent: barrier.transparent || other.transparent,
      passable: barrier.passable || other.passable,
    }),
  );

/** Far enough to find a wall whose seal may meet a segment. */
const MARGIN = SEALED_GAP * 1.1;

const diagonalOf = ({ at, size }: Prop): Segment => ({ from: at, to: [at[0] + size[0], at[1] + size[1]] });

/** Walls and props, which change only when something is destroyed. */
export function buildTerrain(layout: Layout, breaches: readonly Breach[]): Terrain {
  const walls = breaches.reduce((left, breach) => left.flatMap((wall) => remainsOf(wall, breach)), layout.walls);
  const props = layout.props.filter((prop) => propSurvives(prop, breaches));
  const [findWalls, findProps] = [finderOf(walls), finderOf(props, diagonalOf)];
  const sidesOf = lazily(propBarriers);
  const wallsAt = (segment: Segment): Wall[] => findWalls(segment, MARGIN);
  const sealed = lazily((wall: Wall) => {
    const barrier = wallBarrier(wall);
    const around = wallsAt(wall).map((other) => (other === wall ? barrier : wallBarrier(other)));
    // Unlike a spread, this leaves no room to grow, which would be most of a list of one.
    return [barrier].concat(sealsBetween(barrier, around));
  });
  const near = (segment: Segment): Barrier[] => {
    const found: Barrier[] = [];
    for (const prop of findProps(segment, EPSILON))
      for (const side of sidesOf(prop)) if (!areApart(side, segment, EPSILON)) found.push(side);
    for (const wall of wallsAt(segment)) for (const part of sealed(wall)) found.push(part);
    return found;
  };
  const boats = props.filter(({ kind }) => kind === 'boat');
  const isDry = layout.floors.every(({ kind }) => kind !== 'water');
  const isWater = ([x, y]: Square): boolean => {
    if (isDry) return false;
    const covers = ({ at, size }: Pick<Prop, 'at' | 'size'>): boolean =>
      x + 0.5 >= at[0] && x + 0.5 < at[0] + size[0] && y + 0.5 >= at[1] && y + 0.5 < at[1] + size[1];
    return layout.floors.findLast(covers)?.kind === 'water' && !boats.some(covers);
  };
  return { walls, props, doors: [], difficult: new Set(layout.difficult.map(keyOf)), isWater, near, wallsAt };
}

/** A secret door also passes for wall in the log, which names what gave cover. */
function doorBarrier(terrain: Terrain, door: Door): Barrier {
  const { from, to, av } = door;
  const middle = pointAlong(door, 0.5);
  if (door.secret) return uniform({ ...wallBarrier(disguiseOf(door, terrain.wallsAt(door))), middle });
  return uniform({ from, to, av, name: 'Door', cover: 'total', transparent: false, outline: [{ from, to }], middle });
}

/** Doors have an index of their own, so that opening one does not index the walls again. */
export function withDoors(terrain: Terrain, all: readonly Door[], breaches: readonly Breach[]): Terrain {
  const doors = all.filter((door) => doorSurvives(door, breaches));
  const findClosed = finderOf(doors.filter((door) => !door.open));
  const leafOf = lazily((door: Door) => doorBarrier(terrain, door));
  const sealed = lazily((door: Door) => {
    const [leaf, walls] = [leafOf(door), terrain.wallsAt(door).map(wallBarrier)];
    return [
      leaf,
      ...sealsBetween(leaf, [...walls, ...findClosed(door, MARGIN).map(leafOf)]),
      ...walls.flatMap((wall) => sealsBetween(wall, [leaf])),
    ];
  });
  const near = (segment: Segment): Barrier[] => {
    const found = terrain.near(segment);
    for (const door of findClosed(segment, MARGIN)) for (const part of sealed(door)) found.push(part);
    return found;
  };
  return { ...terrain, doors, near };
}

export interface Contact extends Meeting {
  barrier: Barrier;
}

/** Those of the barriers that a line crosses or brushes, nearest first. */
export function contactsAmong(barriers: readonly Barrier[], line: Segment): Contact[] {
  const contacts: Contact[] = [];
  for (const barrier of barriers) {
    const meeting = meet(line, barrier);
    if (meeting) contacts.push({ share: meeting.share, grazes: meeting.grazes, barrier });
  }
  return contacts.length > 1 ? contacts.sort((a, b) => a.share - b.share) : contacts;
}

export const contactsAlong = (terrain: Terrain, line: Segment): Contact[] => contactsAmong(terrain.near(line), line);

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
