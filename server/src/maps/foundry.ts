import { posix } from 'node:path';
import { unescape as unescaped } from 'node:querystring';
import { counted, FEET_PER_SQUARE, type PictureBox, type Point } from '@setpiece/shared';
import type { Art } from './art.ts';
import { colourIn, type Drawing, type DrawnWall, PLAIN_FLOOR, parseAs, warningsAmong } from './drawing.ts';
import { FoundryScene, type FoundryWall } from './foundry-scene.ts';
import { outlinesAmong } from './joints.ts';

const USUAL_PADDING = 0.25;
const GRID = { none: 0, square: 1 } as const;
const DOOR = { secret: 2 } as const;
const STATE = { open: 1, locked: 2 } as const;

/** Up to version 0.8 it is `sense`, and `sight` from then on. 30 is seen through from near by. */
function sightThrough({ sense, sight }: FoundryWall): 'clear' | 'limited' | 'none' {
  if (sight === 0 || sight === 30 || (sight ?? sense) === 0) return 'clear';
  return sight === 10 || (sight ?? sense) === 2 ? 'limited' : 'none';
}

function kindOf(wall: FoundryWall, sight = sightThrough(wall)): Pick<DrawnWall, 'is'> {
  const isSolid = wall.move !== 0;
  if (sight === 'clear') return { is: isSolid ? 'window' : 'unseen' };
  if (sight === 'limited') return { is: 'limited' };
  return isSolid ? {} : { is: 'curtain' };
}

/** Where the picture lies on the padded canvas, in its pixels, and the picture's path. */
function pictureIn(scene: FoundryScene, background?: string | null): PictureBox & { path?: string | null } {
  const { width, height, grid, tiles } = scene;
  const padded = (length: number): number =>
    Math.ceil(((scene.padding ?? USUAL_PADDING) * length) / grid.size) * grid.size;
  const shift = [
    scene.background?.offsetX ?? scene.shiftX ?? 0,
    scene.background?.offsetY ?? scene.shiftY ?? 0,
  ] as const;
  // A smaller tile is furniture, or a part of a map that no one picture shows.
  const tile = background ? undefined : tiles.find((it) => it.width > 0 && it.width * it.height > (width * height) / 2);
  if (tile) return { at: [tile.x, tile.y], size: [tile.width, tile.height], path: tile.texture?.src ?? tile.img };
  return { at: [padded(width) - shift[0], padded(height) - shift[1]], size: [width, height], path: background };
}

function gridWarning(type: number, distance: number, units: string): string | undefined {
  if (type === GRID.none) return 'The scene has no grid, so squares were laid over it. Check their size.';
  if (type !== GRID.square) return 'The scene has hexes, and Setpiece has squares. Check their size, and the walls.';
  const isOtherScale = /^(ft|feet)\.?$/i.test(units) && distance !== FEET_PER_SQUARE;
  return isOtherScale ? `Its squares are ${distance} ft, and will count as ${FEET_PER_SQUARE} ft.` : undefined;
}

export function readFoundry(json: object, fileName: string, art?: Art): Drawing {
  const scene = parseAs('Foundry scene', FoundryScene, json);
  const { grid, levels } = scene;
  const level = levels.find(({ _id }) => _id === scene.initialLevel) ?? levels[0];
  const isOnLevel = (it: { levels: string[] }): boolean =>
    !level?._id || it.levels.length === 0 || it.levels.includes(level._id);
  const { at, size, path } = pictureIn(scene, level?.background?.src || scene.background?.src || scene.img);
  const point = (x: number, y: number): Point => [(x - at[0]) / grid.size, (y - at[1]) / grid.size];
  const distance = grid.distance ?? scene.gridDistance ?? FEET_PER_SQUARE;

  const entries = scene.walls
    .filter(isOnLevel)
    .map((wall) => ({ wall, from: point(wall.c[0], wall.c[1]), to: point(wall.c[2], wall.c[3]) }));
  const walls = entries.filter(({ wall }) => !wall.door);
  // Sight stops at the second limited wall, so a ring of them hides what is behind it, as plain walls do.
  const rings = outlinesAmong(walls.filter(({ wall }) => sightThrough(wall) === 'limited'));
  const oneWay = entries.filter(({ wall }) => wall.dir).length;
  const isStretched = art && Math.abs(art.pixels[0] / art.pixels[1] / (size[0] / size[1]) - 1) > 0.02;
  return {
    name: scene.name?.trim() || fileName,
    size: [size[0] / grid.size, size[1] / grid.size],
    corner: [at[0] / grid.size, at[1] / grid.size],
    grid: 'file',
    walls: walls.map((it) => ({ from: it.from, to: it.to, ...kindOf(it.wall, rings.has(it) ? 'none' : undefined) })),
    doors: entries
      .filter(({ wall }) => wall.door)
      .map(({ from, to, wall: { door, ds } }) => ({
        from,
        to,
        open: ds === STATE.open,
        ...(ds === STATE.locked && { locked: true }),
        ...(door === DOOR.secret && { secret: true }),
      })),
    lights: scene.lights.filter(isOnLevel).map((light) => {
      const { dim, bright, color, negative } = light.config ?? light;
      return {
        at: point(light.x, light.y),
        range: Math.max(dim ?? 0, bright ?? 0) / distance,
        ...colourIn(color ?? light.tintColor),
        ...((light.hidden || negative) && { isOff: true }),
      };
    }),
    art,
    ...(!art && { wants: { picture: path ? posix.basename(unescaped(path)).slice(0, 200) : undefined } }),
    warnings: warningsAmong(
      !art && PLAIN_FLOOR,
      isStretched && 'The picture has another shape than the scene, and was stretched. Is it the right one?',
      gridWarning(grid.type ?? scene.gridType ?? GRID.square, distance, grid.units ?? scene.gridUnits ?? ''),
      levels.length > 1 && `The scene has ${levels.length} levels. Only the one that it opens on was read.`,
      oneWay > 0 && `${counted(oneWay, 'one-way wall')} will block from both sides.`,
    ),
  };
}
