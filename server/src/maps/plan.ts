import {
  buildOf,
  counted,
  gridUnder,
  IMPORTED,
  insetOf,
  LIMITS,
  type Light,
  lengthOf,
  Name,
  type PictureBox,
  type Point,
  type ScenePlan,
  trimmed,
  unfitGrid,
  type Wall,
} from '@setpiece/shared';
import { PlainError } from '../errors.ts';
import { type Drawing, type DrawnWall, warningsAmong } from './drawing.ts';
import { joinDoors } from './joints.ts';
import { clip, cutDoorways, type Segment, withoutRepeats } from './segments.ts';

export interface PlannedMap {
  /** It names no picture yet. */
  plan: ScenePlan;
  /** Where the picture goes. */
  box: PictureBox;
  warnings: string[];
  mayHaveWindows: boolean;
}

const MOST = { walls: LIMITS.walls, doors: 2000, lights: 2000, portals: 8000 } as const;

function sceneNameOf(name: string): string {
  const short = name.trim().slice(0, LIMITS.nameLength);
  return Name.safeParse(short.replace(/[\p{Control}\p{Surrogate}]/gu, '')).data ?? 'Map';
}

function withinLimit<T>(what: keyof typeof MOST, items: T[]): T[] {
  if (items.length <= MOST[what]) return items;
  const [count, most] = [items.length, MOST[what]].map((figure) => figure.toLocaleString('en'));
  throw new PlainError(`The map has ${count} ${what}, and the limit is ${most}.`, 413);
}

/** The scene's squares are the artist's, so a picture that was cropped in mid-square starts inside the first. */
function boxOf({ corner, size }: Drawing): PictureBox {
  const box: PictureBox = { at: [insetOf(corner[0]), insetOf(corner[1])], size: [trimmed(size[0]), trimmed(size[1])] };
  const refusal = Math.min(...box.size) > 0 ? unfitGrid(box) : 'The map is smaller than one square.';
  if (refusal) throw new PlainError(refusal, 422);
  return box;
}

function shinesOn({ at: [x, y], range }: Light, [columns, rows]: Point): boolean {
  return Math.hypot(Math.max(0, -x, x - columns), Math.max(0, -y, y - rows)) < range;
}

const placed = ({ at }: PictureBox, [x, y]: Point): Point => [trimmed(x + at[0]), trimmed(y + at[1])];

function fitted<T extends Segment>(box: PictureBox, segments: T[]): { kept: T[]; outside: number } {
  const grid = gridUnder(box);
  const real = segments
    .map((segment) => ({ ...segment, from: placed(box, segment.from), to: placed(box, segment.to) }))
    .filter((segment) => lengthOf(segment) > 0);
  const inside = real.flatMap((segment) => clip(segment, grid) ?? []);
  return { kept: withoutRepeats(inside), outside: real.length - inside.length };
}

const BUILDS = {
  wall: IMPORTED.wall,
  window: buildOf('glass'),
  curtain: buildOf('curtain'),
  /** A ledge or a hedge, which is seen past. */
  limited: { cover: 'three-quarters', av: 2 },
} as const;

const built = ({ from, to, is }: DrawnWall): Wall[] => (is === 'unseen' ? [] : [{ from, to, ...BUILDS[is ?? 'wall'] }]);

export function planMap(drawing: Drawing): PlannedMap {
  const { art, habits } = drawing;
  const box = boxOf(drawing);
  const grid = gridUnder(box);
  const doors = fitted(box, habits?.doorsInPieces ? joinDoors(withinLimit('portals', drawing.doors)) : drawing.doors);
  const uncut = fitted(box, drawing.walls.flatMap(built));
  const walls = withinLimit('walls', cutDoorways(withinLimit('walls', uncut.kept), withinLimit('doors', doors.kept)));
  const lights = drawing.lights
    .flatMap(({ isOff, ...light }) =>
      isOff ? [] : { ...light, at: placed(box, light.at), range: trimmed(light.range) },
    )
    .filter((light) => shinesOn(light, grid));
  const plan: ScenePlan = {
    scene: { name: sceneNameOf(drawing.name), columns: grid[0], rows: grid[1], visibility: 'good' },
    layout: {
      walls,
      props: [],
      floors: art ? [] : [{ kind: 'concrete', at: [0, 0], size: grid }],
      lights: withinLimit('lights', lights),
      difficult: [],
    },
    doors: doors.kept.map((door) => ({ ...door, ...IMPORTED.door })),
  };
  const outside = uncut.outside + doors.outside;
  const open = habits?.windowsAsDoors ? doors.kept.filter((door) => door.open).length : 0;
  const warnings = warningsAmong(
    ...drawing.warnings,
    outside > 0 && `Left out ${counted(outside, 'wall or door', 'walls and doors')} beyond the edge of the map.`,
    open > 0 && `The file marks ${counted(open, 'door')} as open. Windows are often saved that way.`,
  );
  return { plan, box, warnings, mayHaveWindows: open > 0 };
}
