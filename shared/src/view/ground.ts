import { dequal } from 'dequal/lite';
import { type Finder, finderOf } from '../geometry/joinery.ts';
import { compareWalls, disguiseOf, joinedUp, partsBeside, runsBeside } from '../geometry/masonry.ts';
import { tidyPoint } from '../geometry/pieces.ts';
import { type Edges, edgesAround, edgesMeet, type Region } from '../geometry/region.ts';
import { SEALED_GAP } from '../geometry/seals.ts';
import type { Box, Door, Drawing, Floor, Id, Layout, Memory, Point, Wall } from '../model/index.ts';

const edgesOfBox = ({ at: [x, y], size: [width, height] }: Box): Edges => [x, y, x + width, y + height];

/** These have an outline or a pattern of their own, and would look wrong if they were cut. */
const MARKINGS: readonly Floor['kind'][] = ['parking-bay', 'hazard-stripes'];

/** One rectangle around what is explored of it, which has no seams and says nothing of where the floor ends. */
function floorWithin(floor: Floor, explored: Region): Floor | undefined {
  const edges = edgesOfBox(floor);
  const extent = explored.extentIn(edges);
  if (!extent || MARKINGS.includes(floor.kind)) return extent && floor;
  const at: Point = [Math.max(edges[0], extent[0]), Math.max(edges[1], extent[1])];
  const size = tidyPoint([Math.min(edges[2], extent[2]) - at[0], Math.min(edges[3], extent[3]) - at[1]]);
  return { kind: floor.kind, at, size };
}

const holdsPoint = (explored: Region, point: Point): boolean => explored.overlaps(edgesAround(point, 0.01));

function drawingWithin(drawing: Drawing, explored: Region): Drawing[] {
  if (drawing.is === 'text') return holdsPoint(explored, drawing.at) ? [drawing] : [];
  const stretches: Point[][] = [[]];
  for (const point of drawing.points) {
    if (holdsPoint(explored, point)) stretches.at(-1)?.push(point);
    else stretches.push([]);
  }
  return stretches.flatMap((points) => (points.length > 1 ? [{ ...drawing, points }] : []));
}

/** A map as players would have it if they had explored it all, and how much of it they last had. */
interface Survey {
  secretDoors: readonly Door[];
  findWalls: Finder<Wall>;
  last?: {
    explored: Region;
    parts: { of: Wall; part: Wall }[];
    floors: (Floor | undefined)[];
    layout: Layout;
  };
}

const surveys = new WeakMap<Layout, Survey>();

function surveyOf(layout: Layout, secretDoors: readonly Door[]): Survey {
  const last = surveys.get(layout);
  if (last && dequal(last.secretDoors, secretDoors)) return last;
  const findTrue = finderOf(secretDoors.length > 0 ? layout.walls : []);
  const disguises = secretDoors.map((door) => disguiseOf(door, findTrue(door, SEALED_GAP)));
  const survey = { secretDoors, findWalls: finderOf(joinedUp([...layout.walls, ...disguises])) };
  surveys.set(layout, survey);
  return survey;
}

/** The earlier list if nothing has changed, so that what is derived from it is kept. */
const kept = <T>(earlier: T[] | undefined, list: T[]): T[] =>
  earlier?.length === list.length && list.every((item, place) => dequal(item, earlier[place])) ? earlier : list;

/** What explored ground touches. Only the walls and floors around what has newly been explored are cut again. */
export function layoutForPlayers(whole: Layout, secretDoors: readonly Door[], explored: Region): Layout {
  const survey = surveyOf(whole, secretDoors);
  const isSameGrid = survey.last?.explored.columns === explored.columns && survey.last.explored.rows === explored.rows;
  const last = isSameGrid ? survey.last : undefined;
  const changed = last ? explored.differenceFrom(last.explored) : ([0, 0, explored.columns, explored.rows] as const);
  if (!changed) return last?.layout ?? whole;

  const recut = new Set(survey.findWalls({ from: [changed[0], changed[1]], to: [changed[2], changed[3]] }, 1));
  const parts = (last?.parts ?? []).filter(({ of }) => !recut.has(of));
  for (const of of recut) for (const part of partsBeside(of, explored)) parts.push({ of, part });
  parts.sort((a, b) => compareWalls(a.part, b.part));
  const floors = whole.floors.map((floor, place) =>
    last && !edgesMeet(edgesOfBox(floor), changed) ? last.floors[place] : floorWithin(floor, explored),
  );
  const drawings = whole.drawings?.flatMap((drawing) => drawingWithin(drawing, explored)) ?? [];
  const earlier = last?.layout;
  const cut = {
    walls: kept(
      earlier?.walls,
      parts.map(({ part }) => part),
    ),
    floors: kept(
      earlier?.floors,
      floors.filter((floor) => !!floor),
    ),
    props: kept(
      earlier?.props,
      whole.props.filter((prop) => explored.overlaps(edgesOfBox(prop))),
    ),
    lights: kept(
      earlier?.lights,
      whole.lights.filter(({ at }) => holdsPoint(explored, at)),
    ),
    difficult: kept(
      earlier?.difficult,
      whole.difficult.filter((square) => explored.has(square)),
    ),
    drawings: kept(earlier?.drawings, drawings),
  };
  const isAsBefore = earlier && Object.entries(cut).every(([list, items]) => earlier[list as keyof Layout] === items);
  const layout = isAsBefore ? earlier : { id: whole.id, ...cut };
  survey.last = { explored, parts, floors, layout };
  return layout;
}

/** True ids count the scene's doors, the secret ones among them. Players know a door by where it is. */
export const publicDoorId = ({ from, to }: Door): Id => `door:${[...tidyPoint(from), ...tidyPoint(to)].join(':')}`;

export const passesForWall = ({ id, secret }: Door, memory: Memory): boolean => !!secret && !memory.doors[id];

const looks = new WeakMap<Door, { look: Memory['doors'][Id] | undefined; shown: Door }>();

/** As it was last seen. Whether it is locked, they learn by trying it. */
export function doorForPlayers(door: Door, memory: Memory, explored: Region): Door | undefined {
  if (passesForWall(door, memory) || !runsBeside(door, explored)) return undefined;
  const [look, last] = [memory.doors[door.id], looks.get(door)];
  if (last && last.look === look) return last.shown;
  const { scene, from, to, av } = door;
  const open = look === 'open' || look === 'broken';
  const shown = { id: publicDoorId(door), scene, from, to, av, open, ...(look === 'broken' && { broken: true }) };
  looks.set(door, { look, shown });
  return shown;
}
