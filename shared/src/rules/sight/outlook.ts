import { forbidding, has, knacksOf } from '../../engine/features/hooks.ts';
import type { Combatant } from '../../engine/world.ts';
import { centreOf, feetBetween, keyOf, spaceAt, touchesAny } from '../../geometry/grid.ts';
import { wallsLainBehind } from '../../geometry/lines-of-fire.ts';
import { cornersOfBox } from '../../geometry/pieces.ts';
import { type Edges, numbersIn, squareNumbered } from '../../geometry/region.ts';
import { edgesOf, type Segment } from '../../geometry/segments.ts';
import type { Terrain } from '../../geometry/terrain.ts';
import { type Vista, vistaFrom } from '../../geometry/vista.ts';
import { type Id, isSameList, type Square } from '../../model/index.ts';
import { smokeAround } from '../space/on-map.ts';
import { cloudsAround, measureOf, sceneOf, spaceOf, terrainAround } from '../space/scene.ts';
import { isDucking } from '../vehicles/hull.ts';
import { dependsOnLight, lightingOf } from './light.ts';

/** The ground that one creature sees. It stays the same object for as long as nothing that it depends on changes. */
export interface Outlook {
  /** What walls and smoke leave open, lit or not. Missing for a creature that sees nothing at all. */
  vista?: Vista;
  /** The numbers of the squares that it sees, and of its own, which it can feel. */
  squares: number[];
}

const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

/** The outer sides of the smoke. Its outermost squares are seen, as smoke. */
function smokeScreens(smoke: readonly Square[]): (Segment & { footprint: Edges })[] {
  const filled = new Set(smoke.map(keyOf));
  return smoke.flatMap(([x, y]) => {
    const isOuter = SIDES.map(([dx, dy]) => !filled.has(keyOf([x + dx, y + dy])));
    const footprint: Edges = [x, y, x + 1, y + 1];
    return edgesOf(cornersOfBox({ at: [x, y], size: [1, 1] })).flatMap((side, place) =>
      isOuter[place] ? [{ ...side, footprint }] : [],
    );
  });
}

/** In feet. */
export const nightVisionOf = (who: Combatant): number =>
  Math.max(0, ...knacksOf(who, 'seesInDark').map((feet) => (feet === true ? Number.POSITIVE_INFINITY : feet)));

export const isInSmoke = (who: Combatant): boolean => touchesAny(spaceOf(who), smokeAround(who));

function deriveOutlook(viewer: Combatant, terrain: Terrain): Outlook {
  const [scene, space] = [sceneOf(viewer), spaceOf(viewer)];
  const [x, y] = space.at;
  const own = numbersIn([x, y, x + space.span, y + space.span], scene);
  const isDark = scene.visibility === 'none';
  if (forbidding(viewer, 'see') || isInSmoke(viewer) || isDucking(viewer) || (isDark && scene.haze))
    return { squares: own };
  const screens = [
    ...smokeScreens(smokeAround(viewer)),
    ...(has(viewer, 'prone') ? wallsLainBehind(terrain, space).filter(({ transparent }) => !transparent) : []),
  ];
  const vista = vistaFrom(terrain, scene, centreOf(space), { screens });
  if (!isDark) return { vista, squares: own.concat(vista.squares) };
  const [{ dim }, feet, measure] = [lightingOf(viewer.world, scene.id), nightVisionOf(viewer), measureOf(viewer.world)];
  const isMadeOut = (square: Square): boolean =>
    dim.has(square) || (feet > 0 && feetBetween(space, spaceAt(square), measure) <= feet);
  return { vista, squares: [...own, ...vista.squares.filter((square) => isMadeOut(squareNumbered(square, scene)))] };
}

/** All that an outlook depends on, besides the terrain. Smoke comes last, since there can be any amount. */
function sourcesOf(viewer: Combatant): unknown[] {
  const scene = sceneOf(viewer);
  const { at, span, height } = spaceOf(viewer);
  return [
    scene,
    measureOf(viewer.world),
    dependsOnLight(scene) && lightingOf(viewer.world, scene.id).dim,
    ...at,
    span,
    height,
    has(viewer, 'prone'),
    nightVisionOf(viewer),
    !forbidding(viewer, 'see') && !isDucking(viewer),
    ...cloudsAround(viewer, 'smoke'),
  ];
}

interface Seen {
  /** The records that the sources were read from. Mostly these are the same, which is quicker to tell. */
  records: unknown[];
  sources: unknown[];
  outlook: Outlook;
}

const lastSeen = new WeakMap<Terrain, Map<Id, Seen>>();

export function outlookOf(viewer: Combatant): Outlook {
  const { now, sheet, world } = viewer;
  const terrain = terrainAround(viewer);
  const scene = sceneOf(viewer);
  const byViewer = lastSeen.get(terrain) ?? new Map<Id, Seen>();
  const last = byViewer.get(viewer.id);
  const records = [now, sheet, scene, world.state.areas, world.state.campaigns, world.content];
  // Its vehicle, and lights that others carry, are in other records.
  if (last && !now.aboard && !dependsOnLight(scene) && isSameList(last.records, records)) return last.outlook;
  const sources = sourcesOf(viewer);
  const outlook = last && isSameList(last.sources, sources) ? last.outlook : deriveOutlook(viewer, terrain);
  if (!last) lastSeen.set(terrain, byViewer);
  byViewer.set(viewer.id, { records, sources, outlook });
  return outlook;
}
