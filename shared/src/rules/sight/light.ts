import { bearersOf, knacksOf } from '../../engine/features/hooks.ts';
import { type Combatant, everyoneIn, isSecret, recordOf, type World } from '../../engine/world.ts';
import { centreOf, type Space, spaceAt, squaresInRadius, squaresOf } from '../../geometry/grid.ts';
import { Region, regionOf, squareNumbered } from '../../geometry/region.ts';
import { lengthOf } from '../../geometry/segments.ts';
import type { Terrain } from '../../geometry/terrain.ts';
import { vistaFrom } from '../../geometry/vista.ts';
import {
  type Cloud,
  FEET_PER_SQUARE,
  type Id,
  inScene,
  type Light,
  type Scene,
  type Square,
  type State,
} from '../../model/index.ts';
import { measureOf, terrainOf } from '../space/scene.ts';

/** Where light raises the scene's own visibility. `dim` takes in what is bright. */
export interface Lighting {
  bright: Region;
  dim: Region;
}

/** How many feet the light that it holds reaches. A hidden NPC's is covered up. */
export const beamOf = (who: Combatant): number =>
  isSecret(who) ? 0 : Math.max(0, ...knacksOf(who, 'shines').map((feet) => feet(who)));

/** Flares and flashlights, which are bright all the way out. */
function carriedLights(world: World, scene: Id): Pick<Cloud, 'centre' | 'radius'>[] {
  const flares = inScene(world.state.areas, scene).filter((area): area is Cloud => area.is === 'light');
  const switchedOn = everyoneIn(world, scene, ({ effects }) => effects.length > 0);
  const held = [...new Set([...switchedOn, ...bearersOf(world, scene, 'shines')])].map((who) => ({
    centre: who.now.at,
    radius: beamOf(who),
  }));
  return [...flares, ...held].flatMap(({ centre, radius }) => (radius > 0 ? [{ centre, radius }] : []));
}

function lamplight(terrain: Terrain, scene: Scene, lamps: readonly Light[]): Lighting {
  const pools = lamps.map(({ at, range }) => {
    const { squares } = vistaFrom(terrain, scene, at, { reach: range + 1 });
    const within = (reach: number): number[] =>
      squares.filter((square) => lengthOf({ from: at, to: centreOf(spaceAt(squareNumbered(square, scene))) }) <= reach);
    return { bright: within(range / 2), dim: within(range) };
  });
  const dark = Region.of(scene);
  return { bright: dark.with(pools.map(({ bright }) => bright)), dim: dark.with(pools.map(({ dim }) => dim)) };
}

const lastLit = new WeakMap<Terrain, { scene: Scene; lamps: Lighting; carried: string; all: Lighting }>();

function deriveLighting(world: World, scene: Scene): Lighting {
  const [terrain, measure, lights] = [terrainOf(world, scene.id), measureOf(world), carriedLights(world, scene.id)];
  const carried = JSON.stringify([measure, lights]);
  const last = lastLit.get(terrain);
  if (last?.scene === scene && last.carried === carried) return last.all;
  const lamps =
    last?.scene === scene ? last.lamps : lamplight(terrain, scene, recordOf(world, 'layouts', scene.id).lights);
  const pools = lights.map(({ centre, radius }) => {
    const reach = radius / FEET_PER_SQUARE + 1;
    const open = new Set(vistaFrom(terrain, scene, centreOf(spaceAt(centre)), { reach }).squares);
    return squaresInRadius(centre, radius, measure, scene)
      .map(([x, y]) => y * scene.columns + x)
      .filter((square) => open.has(square));
  });
  const all = { bright: lamps.bright.with(pools), dim: lamps.dim.with(pools) };
  lastLit.set(terrain, { scene, lamps, carried, all });
  return all;
}

const lightings = new WeakMap<State, Map<Id, Lighting>>();

/** A player's view is told the light on the ground in sight, since it may come from a lamp that they have not found. */
export function lightingOf(world: World, id: Id): Lighting {
  const scene = recordOf(world, 'scenes', id);
  const told = world.state.fogs[id]?.lit;
  const byScene = lightings.get(world.state) ?? new Map<Id, Lighting>();
  const lighting =
    byScene.get(id) ??
    (told ? { bright: regionOf(scene, told.bright), dim: regionOf(scene, told.dim) } : deriveLighting(world, scene));
  lightings.set(world.state, byScene.set(id, lighting));
  return lighting;
}

/** Light makes no difference by day, or in fog and smoke. */
export const dependsOnLight = ({ visibility, haze }: Scene): boolean => visibility !== 'good' && !haze;

/** That of the best lit of its squares. */
export function lightOn(world: World, scene: Id, space: Space): Scene['visibility'] {
  const { bright, dim } = lightingOf(world, scene);
  const squares: Square[] = squaresOf(space);
  if (squares.some((square) => bright.has(square))) return 'good';
  return squares.some((square) => dim.has(square)) ? 'poor' : 'none';
}
