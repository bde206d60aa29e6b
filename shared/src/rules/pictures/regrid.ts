import type { Play } from '../../engine/play.ts';
import { everyoneIn, recordOf } from '../../engine/world.ts';
import {
  type Bounds,
  centreOf,
  fitsIn,
  keyOf,
  overlap,
  type Space,
  spaceAt,
  squareAt,
  squaresAround,
  squaresBetween,
} from '../../geometry/grid.ts';
import type { Segment } from '../../geometry/segments.ts';
import { barriersAcross, type Terrain } from '../../geometry/terrain.ts';
import {
  type Area,
  type Creature,
  type Id,
  inScene,
  type Layout,
  type Picture,
  type PictureBox,
  type Point,
  type Square,
} from '../../model/index.ts';
import { spaceOf, terrainOf } from '../space/scene.ts';
import { spanOfSize } from '../space/span.ts';
import { gridUnder, trimmed } from './grid-fit.ts';
import { tileFor } from './tiles.ts';

/** How many squares from its place on the art a creature looks for room. */
const ELBOW_ROOM = 4;

/** Takes places on a picture from where it lay to where it lies now. */
class Shift {
  readonly bounds: Bounds;
  private readonly scale: Point;

  constructor(
    private readonly from: PictureBox,
    private readonly to: PictureBox,
  ) {
    const [columns, rows] = gridUnder(to);
    this.bounds = { columns, rows };
    this.scale = [to.size[0] / from.size[0], to.size[1] / from.size[1]];
  }

  point = (point: Point): Point => {
    const along = (axis: 0 | 1): number =>
      trimmed(this.to.at[axis] + (point[axis] - this.from.at[axis]) * this.scale[axis]);
    return [along(0), along(1)];
  };

  length = (length: number): number => (length * (this.scale[0] + this.scale[1])) / 2;

  segment = <T extends Segment>(it: T): T => ({ ...it, from: this.point(it.from), to: this.point(it.to) });

  box = <T extends PictureBox>(it: T): T => ({
    ...it,
    at: this.point(it.at),
    size: [trimmed(it.size[0] * this.scale[0]), trimmed(it.size[1] * this.scale[1])],
  });

  /** The square on the map that is under the middle of this one. */
  square = (square: Square): Square => {
    const [x, y] = squareAt(this.point(centreOf(spaceAt(square))));
    const within = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1));
    return [within(x, this.bounds.columns), within(y, this.bounds.rows)];
  };

  /** The squares whose middles lie on these. A patch that has shrunk to less than a square keeps one. */
  ground = (squares: readonly Square[]): Square[] => {
    const covered = squares.flatMap((square) => {
      const [[left, top], [right, bottom]] = [this.point(square), this.point([square[0] + 1, square[1] + 1])];
      const under = squaresBetween(
        [Math.round(left) + 0, Math.round(top) + 0],
        [Math.round(right) - 1, Math.round(bottom) - 1],
      ).filter((each) => fitsIn(spaceAt(each), this.bounds));
      return under.length > 0 ? under : [this.square(square)];
    });
    return [...new Map(covered.map((square) => [keyOf(square), square])).values()];
  };
}

const shiftedLayout = (layout: Layout, shift: Shift): Layout => ({
  ...layout,
  walls: layout.walls.map(shift.segment),
  props: layout.props.map(shift.box),
  floors: layout.floors.map(shift.box),
  lights: layout.lights.map((light) => ({ ...light, at: shift.point(light.at), range: shift.length(light.range) })),
  difficult: shift.ground(layout.difficult),
  ...(layout.drawings && {
    drawings: layout.drawings.map((drawing) =>
      drawing.is === 'stroke'
        ? { ...drawing, points: drawing.points.map(shift.point) }
        : { ...drawing, at: shift.point(drawing.at) },
    ),
  }),
  ...(layout.rubble && {
    rubble: {
      walls: layout.rubble.walls.map(shift.segment),
      props: layout.rubble.props.map(shift.box),
      doors: layout.rubble.doors.map(shift.segment),
    },
  }),
  revision: (layout.revision ?? 0) + 1,
});

/** A round area keeps its radius, which the rules give in feet. */
function shiftedArea(area: Area, shift: Shift): Area {
  if ('centre' in area) return { ...area, centre: shift.square(area.centre) };
  const { origin, squares, thrownFrom } = area.hazard;
  const hazard = {
    ...area.hazard,
    origin: shift.point(origin),
    squares: shift.ground(squares),
    ...(thrownFrom && { thrownFrom: shift.point(thrownFrom) }),
  };
  return { ...area, hazard, ...('outline' in area && { outline: area.outline.map(shift.point) }) };
}

/** The nearest place to where it stood on the art: on the same side of the walls, and free if there is one. */
function placeOn(terrain: Terrain, shift: Shift, was: Space, taken: readonly Space[]): Space {
  const stood = shift.point(centreOf(was));
  const distance = (space: Space): number => Math.hypot(centreOf(space)[0] - stood[0], centreOf(space)[1] - stood[1]);
  const around = squaresAround(shift.square(was.at), ELBOW_ROOM, shift.bounds)
    .map((at) => ({ at, span: was.span }))
    .filter((space) => fitsIn(space, shift.bounds))
    .sort((a, b) => distance(a) - distance(b));
  const isOnSameSide = (space: Space): boolean =>
    barriersAcross(terrain, { from: stood, to: centreOf(space) }).every(({ cover }) => cover !== 'total');
  const free = around.filter((space) => !taken.some((other) => overlap(space, other)));
  return free.find(isOnSameSide) ?? around.find(isOnSameSide) ?? around[0] ?? { at: [0, 0], span: was.span };
}

/** Riders and the dead take no room, and a rider stays on its mount. */
function shiftedCreatures(terrain: Terrain, shift: Shift, all: readonly [Creature, number][]): Creature[] {
  const taken: Space[] = [];
  const places = new Map<Id, Square>();
  for (const [{ id, at, status, riding, aboard }, span] of all) {
    const takesRoom = status !== 'dead' && !riding && !aboard;
    const space = placeOn(terrain, shift, { at, span }, takesRoom ? taken : []);
    if (takesRoom) taken.push(space);
    places.set(id, space.at);
  }
  return all.map(([creature]) => {
    const at = places.get(creature.riding ?? creature.aboard?.vehicle ?? creature.id) ?? shift.square(creature.at);
    const trail = creature.spent.trail.map((square) =>
      keyOf(square) === keyOf(creature.at) ? at : shift.square(square),
    );
    const effects = creature.effects.map((it) => (it.anchor ? { ...it, anchor: shift.square(it.anchor) } : it));
    return { ...creature, at, effects, spent: { ...creature.spent, trail } };
  });
}

function shiftCast(play: Play, scene: Id, shift: Shift): void {
  const terrain = terrainOf(play, scene);
  const present = everyoneIn(play, scene).map((who): [Creature, number] => [who.now, spaceOf(who).span]);
  for (const creature of shiftedCreatures(terrain, shift, present)) play.put('creatures', creature);
  for (const group of inScene(play.state.groups, scene)) {
    const saved = group.members.map(({ creature, sheet }): [Creature, number] => {
      const block =
        sheet.is === 'npc' ? (sheet.custom ?? play.content.npcs.get(sheet.npc)) : 'block' in sheet && sheet.block;
      return [creature, block ? spanOfSize(block.size) : 1];
    });
    const moved = shiftedCreatures(terrain, shift, saved);
    const members = group.members.map((member, index) => ({ ...member, creature: moved[index] ?? member.creature }));
    play.put('groups', { ...group, members });
  }
}

export function regrid(play: Play, scene: Id, picture: Picture, box: PictureBox): void {
  const shift = new Shift(picture, box);
  const { doors, breaches, notes, loot, areas, devices } = play.state;
  play.put('scenes', {
    ...recordOf(play, 'scenes', scene),
    ...shift.bounds,
    picture: { ...picture, ...box, tile: tileFor(picture.pixels, box, picture.tile) },
  });
  play.put('layouts', shiftedLayout(recordOf(play, 'layouts', scene), shift));
  for (const door of inScene(doors, scene)) play.put('doors', shift.segment(door));
  for (const it of inScene(breaches, scene)) {
    play.put('breaches', { ...it, centre: shift.point(it.centre), radius: shift.length(it.radius) });
  }
  for (const note of inScene(notes, scene)) play.put('notes', { ...note, at: shift.point(note.at) });
  for (const item of inScene(loot, scene)) play.put('loot', { ...item, at: shift.square(item.at) });
  for (const device of inScene(devices, scene)) play.put('devices', { ...device, at: shift.square(device.at) });
  for (const area of inScene(areas, scene)) play.put('areas', shiftedArea(area, shift));
  shiftCast(play, scene, shift);
  play.remove('fogs', scene);
}
