import { has } from '../../engine/hooks.ts';
import { type Combatant, everyoneIn, isSecret, recordOf, type World } from '../../engine/world.ts';
import { feetBetween, overlap, type Space } from '../../geometry/grid.ts';
import type { Stance } from '../../geometry/lines-of-fire.ts';
import { buildTerrain, type Terrain, withDoors } from '../../geometry/terrain.ts';
import { campaignOf, type Id, inScene, type Layout, type Measure, type Scene, type State } from '../../model/index.ts';
import { sizeOf, spanOfSize } from '../creatures/stats.ts';

export const measureOf = (world: World): Measure => campaignOf(world.state).options.measure;

export const sceneOf = (who: Combatant): Scene => recordOf(who.world, 'scenes', who.now.scene);

interface Built extends Pick<State, 'breaches' | 'doors'> {
  fixed: Terrain;
  terrain: Terrain;
}
const built = new WeakMap<Layout, Built>();

export function terrainOf(world: World, scene: Id): Terrain {
  const layout = recordOf(world, 'layouts', scene);
  const { breaches, doors } = world.state;
  const last = built.get(layout);
  if (last?.breaches === breaches && last.doors === doors) return last.terrain;
  const gaps = inScene(breaches, scene);
  const fixed = last?.breaches === breaches ? last.fixed : buildTerrain(layout, gaps);
  const terrain = withDoors(fixed, inScene(doors, scene), gaps);
  built.set(layout, { breaches, doors, fixed, terrain });
  return terrain;
}

export const terrainAround = (who: Combatant): Terrain => terrainOf(who.world, who.now.scene);

export const spaceOf = (who: Combatant): Space => ({ at: who.now.at, span: spanOfSize(sizeOf(who)) });

export const stanceOf = (who: Combatant): Stance => ({ ...spaceOf(who), prone: has(who, 'prone') });

export const feetTo = (who: Combatant, other: Combatant): number =>
  who.now.scene === other.now.scene
    ? feetBetween(spaceOf(who), spaceOf(other), measureOf(who.world))
    : Number.POSITIVE_INFINITY;

export const livingIn = (world: World, scene: Id): Combatant[] =>
  everyoneIn(world, scene).filter(({ now }) => now.status !== 'dead');

export const occupantsOf = (world: World, scene: Id, space: Space): Combatant[] =>
  livingIn(world, scene).filter((who) => overlap(spaceOf(who), space));

/** The others whose mere presence counts. A hidden NPC changes no roll until it acts, since the log would give it away. */
export const othersAround = (who: Combatant): Combatant[] =>
  livingIn(who.world, who.now.scene).filter((other) => other !== who && !isSecret(other));

export const areAllies = (who: Combatant, other: Combatant): boolean => who.now.side === other.now.side;

export const alliesOf = (who: Combatant): Combatant[] => othersAround(who).filter((other) => areAllies(who, other));

export const opponentsOf = (who: Combatant): Combatant[] => othersAround(who).filter((other) => !areAllies(who, other));
