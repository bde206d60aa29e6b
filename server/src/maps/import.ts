import { counted, IMPORTED, LIMITS, type Light, Name, type Point, type ScenePlan } from '@setpiece/shared';
import { PlainError } from '../errors.ts';
import { pictureFileOf } from '../storage/pictures.ts';
import type { Drawing } from './drawing.ts';
import { convertPicture } from './picture.ts';
import { readDrawing } from './read.ts';
import { clip, cutDoorways, lengthOf, rounded, type Segment, withoutRepeats } from './segments.ts';

export interface ImportedMap {
  plan: ScenePlan;
  /** The picture that the plan names. */
  webp?: Buffer;
  warnings: string[];
}

const MOST = { walls: LIMITS.walls, doors: 2000, lights: 2000 } as const;

/** A strip of picture narrower than this share of a square gets no column or row of its own. */
const SLIVER = 0.05;

function sceneNameOf(fileName: string): string {
  const stem = fileName.replace(/(\.(dd2vtt|df2vtt|uvtt|json|txt|png|jpe?g|webp))+$/i, '').trim();
  const short = stem.slice(0, LIMITS.nameLength).replace(/[\p{Control}\p{Surrogate}]/gu, '');
  return Name.safeParse(short).data ?? 'Map';
}

function withinLimit<T>(what: keyof typeof MOST, items: T[]): T[] {
  if (items.length <= MOST[what]) return items;
  const [count, most] = [items.length, MOST[what]].map((figure) => figure.toLocaleString('en'));
  throw new PlainError(`The map has ${count} ${what}, and the limit is ${most}.`, 413);
}

function gridOf(extent: Point): Point {
  const squares = (length: number): number => Math.max(1, Math.ceil(length - SLIVER));
  const [columns, rows] = [squares(extent[0]), squares(extent[1])];
  if (Math.max(columns, rows) <= LIMITS.squaresAcross) return [columns, rows];
  throw new PlainError(
    `The map is ${columns} by ${rows} squares, and the limit is ${LIMITS.squaresAcross} a side.`,
    413,
  );
}

function shinesOn({ at: [x, y], range }: Light, [columns, rows]: Point): boolean {
  return Math.hypot(Math.max(0, -x, x - columns), Math.max(0, -y, y - rows)) < range;
}

/** The scene's squares are the artist's, so a picture that was cropped in mid-square starts inside the first. */
function placed({ inset }: Drawing, [x, y]: Point): Point {
  return [rounded(x + inset[0]), rounded(y + inset[1])];
}

function fitted<T extends Segment>(drawing: Drawing, segments: T[], grid: Point): { kept: T[]; outside: number } {
  const real = segments
    .map((segment) => ({ ...segment, from: placed(drawing, segment.from), to: placed(drawing, segment.to) }))
    .filter((segment) => lengthOf(segment) > 0);
  const inside = real.flatMap((segment) => clip(segment, grid) ?? []);
  return { kept: withoutRepeats(inside), outside: real.length - inside.length };
}

function warningsAbout(doors: Drawing['doors'], outside: number): string[] {
  const open = doors.filter((door) => door.open).length;
  return [
    outside > 0 && `Left out ${counted(outside, 'wall or door', 'walls and doors')} beyond the edge of the map.`,
    open > 0 && `The file marks ${counted(open, 'door')} as open. Windows are often saved that way.`,
  ].filter((warning) => warning !== false);
}

export async function importMap(fileName: string, bytes: Buffer, columns?: number): Promise<ImportedMap> {
  const drawing = await readDrawing(bytes, columns);
  const { picture, inset, size } = drawing;
  const extent = placed(drawing, size);
  const grid = gridOf(extent);
  const doors = fitted(drawing, drawing.doors, grid);
  const uncut = fitted(drawing, drawing.walls, grid);
  const walls = withinLimit('walls', cutDoorways(withinLimit('walls', uncut.kept), withinLimit('doors', doors.kept)));
  const everyLight = drawing.lights.map(({ at, range }) => ({ at: placed(drawing, at), range: rounded(range) }));
  const lights = withinLimit(
    'lights',
    everyLight.filter((light) => shinesOn(light, grid)),
  );
  const webp = picture && (await convertPicture(picture, [inset[0] / size[0], inset[1] / size[1]]));
  const plan: ScenePlan = {
    scene: {
      name: sceneNameOf(fileName),
      columns: grid[0],
      rows: grid[1],
      visibility: 'good',
      ...(webp && { picture: { file: pictureFileOf(webp), size: extent } }),
    },
    layout: {
      walls: walls.map((wall) => ({ ...wall, ...IMPORTED.wall })),
      props: [],
      floors: webp ? [] : [{ kind: 'concrete', at: [0, 0], size: grid }],
      lights,
      difficult: [],
    },
    doors: doors.kept.map((door) => ({ ...door, ...IMPORTED.door })),
  };
  return { plan, webp, warnings: [...drawing.warnings, ...warningsAbout(doors.kept, uncut.outside + doors.outside)] };
}
