import { has, hasKnack } from '../../engine/hooks.ts';
import {
  type Combatant,
  combatant,
  creaturesOf,
  everyoneIn,
  isSecret,
  maybeCombatant,
  recordOf,
  required,
  type World,
} from '../../engine/world.ts';
import { fitsIn, overlap, type Space, spaceAt } from '../../geometry/grid.ts';
import type { Stance } from '../../geometry/lines-of-fire.ts';
import { buildTerrain, type Terrain, withDoors } from '../../geometry/terrain.ts';
import {
  type Cloud,
  campaignOf,
  type Id,
  inScene,
  type Layout,
  type Measure,
  type Scene,
  type Square,
  type State,
} from '../../model/index.ts';
import { sizeOf, spanOfSize } from '../creatures/stats.ts';
import { type Refusal, unless } from '../rule.ts';
import { aboardOf, vehicleOf } from '../vehicles/crew.ts';
import { battlefieldOf } from './battlefield.ts';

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

/** An occupant fills all of its vehicle. */
export const spaceOf = (who: Combatant): Space => ({
  at: who.now.at,
  span: spanOfSize(sizeOf(vehicleOf(who) ?? who)),
  height: who.now.height,
  of: who.id,
});

export const mountOf = (who: Combatant): Combatant | undefined => maybeCombatant(who.world, who.now.riding);

export const riderOf = ({ world, id }: Combatant): Combatant | undefined =>
  maybeCombatant(world, creaturesOf(world).find(({ riding }) => riding === id)?.id);

/** It, with whoever goes where it goes. */
export const withRiders = (who: Combatant): Combatant[] => [who, riderOf(who) ?? [], aboardOf(who)].flat();

/** Whose legs, or wheels, carry it. */
export const moverOf = (who: Combatant): Combatant => mountOf(who) ?? vehicleOf(who) ?? who;

export const sharesSpace = (who: Combatant): boolean =>
  who.sheet.is === 'glimpse' ? !!who.sheet.sharesSpace : hasKnack(who, 'sharesSpace');

export const cloudsAround = ({ world, now }: Combatant, kind: Cloud['is']): Cloud[] =>
  inScene(world.state.areas, now.scene).filter((area): area is Cloud => area.is === kind);

export const stanceOf = (who: Combatant): Stance => ({ ...spaceOf(who), prone: has(who, 'prone') });

export const feetTo = (who: Combatant, other: Combatant): number =>
  who.now.scene === other.now.scene ? battlefieldOf(who).feet(who, spaceOf(other)) : Number.POSITIVE_INFINITY;

/** The living and the vehicles: all that can be hit. */
export const bodiesIn = (world: World, scene: Id): Combatant[] =>
  everyoneIn(world, scene, ({ status }) => status !== 'dead');

export const livingIn = (world: World, scene: Id): Combatant[] =>
  everyoneIn(world, scene, ({ status, helm }) => status !== 'dead' && !helm);

/** In squares, that of the largest creature. */
export const WIDEST_SPAN = 4;

/** The living and the vehicles that may be within so many squares of a space, and a few more. */
export const livingNear = (world: World, scene: Id, { at: [x, y], span }: Space, squares = 0): Combatant[] =>
  everyoneIn(
    world,
    scene,
    ({ at, status }) =>
      status !== 'dead' &&
      at[0] > x - squares - WIDEST_SPAN &&
      at[1] > y - squares - WIDEST_SPAN &&
      at[0] < x + span + squares &&
      at[1] < y + span + squares,
  );

export const occupantsOf = (world: World, scene: Id, space: Space): Combatant[] =>
  livingNear(world, scene, space).filter((who) => overlap(spaceOf(who), space));

/** The others whose mere presence counts. A hidden NPC changes no roll until it acts, since the log would give it away. */
export const othersAround = (who: Combatant): Combatant[] =>
  livingIn(who.world, who.now.scene).filter((other) => other !== who && !isSecret(other));

export const areAllies = (who: Combatant, other: Combatant): boolean => who.now.side === other.now.side;

export const alliesOf = (who: Combatant): Combatant[] => othersAround(who).filter((other) => areAllies(who, other));

export const opponentsOf = (who: Combatant): Combatant[] => othersAround(who).filter((other) => !areAllies(who, other));

/** A creature that a command names, which has to be in this scene. */
export function namedIn(world: World, scene: Id, id: Id): Combatant {
  const who = combatant(world, id);
  return required(who.now.scene === scene ? who : undefined, `${who.name} is not in this scene.`);
}

/** The place that a command aims at. */
export const placeNamed = (world: World, scene: Id, target: Id | Square): Stance =>
  typeof target === 'string' ? stanceOf(namedIn(world, scene, target)) : { ...spaceAt(target), prone: false };

export const offTheMap = (world: World, scene: Id, space: Space): Refusal =>
  unless(fitsIn(space, recordOf(world, 'scenes', scene)), 'That is off the map.');
