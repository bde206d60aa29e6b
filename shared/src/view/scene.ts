import { dequal } from 'dequal/lite';
import { type Combatant, partyIn, type World } from '../engine/world.ts';
import { type Region, regionOf, runsOf } from '../geometry/region.ts';
import { breaksAny, doorSurvives } from '../geometry/terrain.ts';
import {
  byId,
  type Creature,
  type Door,
  EMPTY_SCENE,
  EMPTY_STATE,
  type Fog,
  type Id,
  inScene,
  isSameList,
  type Layout,
  type Memory,
  NO_MEMORY,
  NOWHERE,
  type Scene,
  type Sheet,
  type State,
} from '../model/index.ts';
import { liesIn } from '../rules/perils/ground.ts';
import { fogModeOf } from '../rules/sight/explored.ts';
import { fogAfterLooking, remembering } from '../rules/sight/exploring.ts';
import { dependsOnLight, lightingOf } from '../rules/sight/light.ts';
import { sightIn, spottedIn } from '../rules/sight/party-sight.ts';
import { doorsIn, spaceOf } from '../rules/space/scene.ts';
import { chaseForPlayers } from './chases.ts';
import { creatureForPlayers, type Knows } from './creatures.ts';
import {
  areaForPlayers,
  deviceForPlayers,
  encounterForPlayers,
  promptForPlayers,
  requestForPlayers,
} from './fights.ts';
import { doorForPlayers, layoutForPlayers, passesForWall } from './ground.ts';

const NONE: Record<Id, never> = Object.freeze({});

/** Empty collections are all one object, which comparing views passes over. */
export function keyed<T extends { id: Id }>(records: readonly (T | undefined)[]): Readonly<Record<Id, T>> {
  let byId: Record<Id, T> | undefined;
  for (const record of records) {
    if (!record) continue;
    byId ??= {};
    byId[record.id] = record;
  }
  return byId ?? NONE;
}

const collections = new WeakMap<object, object>();

/** The same list gives the same collection. */
export function keyedOnce<T extends { id: Id }>(records: readonly T[]): Readonly<Record<Id, T>> {
  const collection = (collections.get(records) as Record<Id, T> | undefined) ?? keyed(records);
  collections.set(records, collection);
  return collection;
}

const lastShown = new WeakMap<object, Map<string, object>>();

/** The same projection of the same record is the same object, so that most of a view is passed over by reference. */
export function steady<T extends object>(record: object, projection: T, name = ''): T {
  const byName = lastShown.get(record) ?? new Map<string, object>();
  const last = byName.get(name);
  if (last && dequal(last, projection)) return last as T;
  lastShown.set(record, byName.set(name, projection));
  return projection;
}

function castOf(known: readonly Combatant[], scene: Id): Pick<State, 'creatures' | 'sheets'> & { knows: Knows } {
  const ids = new Set(known.map(({ id }) => id));
  const knows: Knows = (id) => !!id && ids.has(id);
  const creatures: Record<Id, Creature> = {};
  const sheets: Record<Id, Sheet> = {};
  for (const who of known.toSorted(byId)) {
    const { creature, sheet } = creatureForPlayers(who, knows, scene);
    creatures[who.id] = steady(who.now, creature);
    sheets[who.id] = sheet === who.sheet ? sheet : steady(who.sheet, sheet);
  }
  return { creatures, sheets, knows };
}

/** The light on what is in sight, and on whoever is, so that previews come out as the server's rolls will. */
function litOf(world: World, scene: Scene, sight: Region, spotted: readonly Combatant[]): Fog['lit'] {
  const { bright, dim } = lightingOf(world, scene.id);
  const seen = sight.with(spotted.map((who) => sight.numbersOf(spaceOf(who))));
  return { bright: runsOf(seen.within(bright)), dim: runsOf(seen.within(dim)) };
}

const PLACEHOLDER: Pick<State, 'scenes' | 'layouts' | 'fogs'> = {
  scenes: { [NOWHERE]: { ...EMPTY_SCENE.scene, id: NOWHERE, name: 'Between scenes' } },
  layouts: { [NOWHERE]: { ...EMPTY_SCENE.layout, id: NOWHERE } },
  fogs: { [NOWHERE]: { id: NOWHERE, columns: EMPTY_SCENE.scene.columns, explored: [], inSight: [] } },
};

const shownScenes = new WeakMap<Scene, State['scenes']>();

function shownAs(scene: Scene): State['scenes'] {
  const known = shownScenes.get(scene);
  if (known) return known;
  const { order: _, ...shown } = scene;
  const scenes = keyed([shown]);
  shownScenes.set(scene, scenes);
  return scenes;
}

type Ground = Pick<State, 'layouts' | 'doors' | 'breaches'>;
const lastGround = new WeakMap<Layout, { sources: unknown[]; ground: Ground }>();

/** Most commands explore nothing, and leave this as it was. */
function groundFor(state: State, whole: Layout, memory: Memory, explored: Region): Ground {
  const [sources, last] = [[state.doors, state.breaches, memory, explored], lastGround.get(whole)];
  if (last && isSameList(last.sources, sources)) return last.ground;
  const allDoors = doorsIn(state, whole.id);
  const seenBreaches = memory.breaches.flatMap((breach) => state.breaches[breach] ?? []);
  const disguised = allDoors.filter((door) => passesForWall(door, memory) && doorSurvives(door, seenBreaches));
  const layout = layoutForPlayers(whole, disguised, explored);
  const doors: Door[] = allDoors.flatMap((door) => doorForPlayers(door, memory, explored) ?? []).sort(byId);
  const ground = {
    layouts: keyed([layout]),
    doors: steady(whole, keyed(doors), 'doors'),
    // A breach is on record only if it broke something, and that may have been out of sight.
    breaches: steady(whole, keyed(seenBreaches.filter((breach) => breaksAny(breach, layout, doors))), 'breaches'),
  };
  lastGround.set(whole, { sources, ground });
  return ground;
}

/** All that the party in one scene knows. It is built from what they may know, never by deleting what they may not. */
export function sceneForPlayers(world: World, id: Id): State {
  const { state } = world;
  const [scene, whole] = [state.scenes[id], state.layouts[id]];
  if (!scene || !whole) {
    const { creatures, sheets } = castOf(partyIn(world), NOWHERE);
    return { ...EMPTY_STATE, ...PLACEHOLDER, creatures, sheets };
  }
  const [sight, spotted] = [sightIn(world, id), spottedIn(world, id)];
  const { knows, creatures, sheets } = castOf([...partyIn(world), ...spotted], id);
  const fog = fogModeOf(scene) === 'off' ? undefined : fogAfterLooking(world, id);
  const explored = fog ? regionOf(scene, fog.explored) : sight;
  const memory = fog ? (fog.memory ?? NO_MEMORY) : remembering(state, id, sight);

  const ground = groundFor(state, whole, memory, explored);
  const lit = dependsOnLight(scene) && fog ? { lit: litOf(world, scene, sight, spotted) } : {};
  const onlooker = { world, knows, sight };
  return {
    ...EMPTY_STATE,
    creatures,
    sheets,
    scenes: shownAs(scene),
    ...ground,
    fogs: keyed([fog && { id, columns: fog.columns, explored: fog.explored, inSight: runsOf(sight), ...lit }]),
    loot: keyed(memory.loot.filter(({ at }) => explored.has(at) || !fog)),
    devices: keyed(
      memory.devices.flatMap((device) => (liesIn(explored, device) || !fog ? [deviceForPlayers(device, knows)] : [])),
    ),
    areas: keyed(inScene(state.areas, id).flatMap((area) => areaForPlayers(area, onlooker))),
    encounters: keyed(inScene(state.encounters, id).map((encounter) => encounterForPlayers(encounter, knows))),
    chases: keyed(inScene(state.chases, id).map((chase) => chaseForPlayers(world, chase, knows))),
    prompts: keyed(inScene(state.prompts, id).flatMap((prompt) => promptForPlayers(prompt, onlooker))),
    requests: keyed(inScene(state.requests, id).flatMap((request) => requestForPlayers(request, knows))),
  };
}
