import { has, hasKnack } from '../../engine/features/hooks.ts';
import {
  type Combatant,
  combatant,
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
  type Creature,
  campaignOf,
  type Door,
  type Id,
  inScene,
  type Layout,
  type Measure,
  type Scene,
  type Sheet,
  type Square,
  type State,
} from '../../model/index.ts';
import { sizeOf } from '../creatures/stats.ts';
import { type Refusal, unless } from '../rule.ts';
import { aboardOf, vehicleOf } from '../vehicles/crew.ts';
import { battlefieldOf } from './battlefield.ts';
import { spanOfSize } from './span.ts';

export const measureOf = (world: World): Measure => campaignOf(world.state).options.measure;

export const sceneOf = (who: Combatant): Scene => recordOf(who.world, 'scenes', who.now.scene);

const doorsByScene = new WeakMap<State['doors'], Map<Id, Door[]>>();

/** A long campaign has thousands of doors, which are sifted only when one of them changes. */
export function doorsIn({ doors }: State, scene: Id): readonly Door[] {
  const byScene = doorsByScene.get(doors) ?? new Map<Id, Door[]>();
  const found = byScene.get(scene) ?? inScene(doors, scene);
  doorsByScene.set(doors, byScene.set(scene, found));
  return found;
}

interface Built {
  fixed: Terrain;
  byDoors: WeakMap<State['doors'], Terrain>;
}
const built = new WeakMap<Layout, WeakMap<State['breaches'], Built>>();

export function terrainOf(world: World, scene: Id): Terrain {
  const layout = recordOf(world, 'layouts', scene);
  const { breaches, doors } = world.state;
  const byBreaches = built.get(layout) ?? new WeakMap<State['breaches'], Built>();
  const last = byBreaches.get(breaches);
  const known = last?.byDoors.get(doors);
  if (known) return known;
  const gaps = inScene(breaches, scene);
  const { fixed, byDoors } = last ?? { fixed: buildTerrain(layout, gaps), byDoors: new WeakMap() };
  const terrain = withDoors(fixed, doorsIn(world.state, scene), gaps);
  built.set(layout, byBreaches.set(breaches, { fixed, byDoors: byDoors.set(doors, terrain) }));
  return terrain;
}

export const terrainAround = (who: Combatant): Terrain => terrainOf(who.world, who.now.scene);

const spaces = new WeakMap<Creature, { sheet: Sheet; space: Space }>();

/** An occupant fills all of its vehicle. */
export function spaceOf(who: Combatant): Space {
  const { now, sheet } = who;
  const last = spaces.get(now);
  if (last?.sheet === sheet) return last.space;
  const space = { at: now.at, span: spanOfSize(sizeOf(vehicleOf(who) ?? who)), height: now.height, of: who.id };
  if (!now.aboard) spaces.set(now, { sheet, space });
  return space;
}

export const mountOf = (who: Combatant): Combatant | undefined => maybeCombatant(who.world, who.now.riding);

export const riderOf = ({ world, id, now }: Combatant): Combatant | undefined =>
  everyoneIn(world, now.scene, ({ riding }) => riding === id)[0];

/** It, with whoever goes where it goes. */
export function withRiders(who: Combatant): Combatant[] {
  const rider = riderOf(who);
  return rider ? [who, rider, ...aboardOf(who)] : [who, ...aboardOf(who)];
}

/** Whose legs, or wheels, carry it. */
export const moverOf = (who: Combatant): Combatant => mountOf(who) ?? vehicleOf(who) ?? who;

export const sharesSpace = (who: Combatant): boolean =>
  who.sheet.is === 'glimpse' ? !!who.sheet.sharesSpace : hasKnack(who, 'sharesSpace');

export const cloudsAround = ({ world, now }: Combatant, kind: Cloud['is']): Cloud[] =>
  inScene(world.state.areas, now.scene).filter((area): area is Cloud => area.is === kind);

export function stanceOf(who: Combatant): Stance {
  const { at, span, height, of } = spaceOf(who);
  return { at, span, height, of, prone: has(who, 'prone') };
}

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

/** Each of them once. */
export const allNamedIn = (world: World, scene: Id, ids: readonly Id[]): Combatant[] =>
  [...new Set(ids)].map((id) => namedIn(world, scene, id));

/** The place that a command aims at. */
export const placeNamed = (world: World, scene: Id, target: Id | Square): Stance =>
  typeof target === 'string' ? stanceOf(namedIn(world, scene, target)) : { ...spaceAt(target), prone: false };

export const offTheMap = (world: World, scene: Id, space: Space): Refusal =>
  unless(fitsIn(space, recordOf(world, 'scenes', scene)), 'That is off the map.');

export const cannotPick = (self: Combatant, target: Combatant | undefined): Refusal =>
  unless(target && target !== self && target.now.status !== 'dead', 'Choose another creature.');
