import { dequal } from 'dequal/lite';
import { type Combatant, partyIn, type World } from '../engine/world.ts';
import { type Region, regionOf, runsOf } from '../geometry/region.ts';
import { breaksAny, doorSurvives } from '../geometry/terrain.ts';
import {
  type Door,
  EMPTY_SCENE,
  EMPTY_STATE,
  type Fog,
  type Id,
  inScene,
  NO_MEMORY,
  NOWHERE,
  type Scene,
  type State,
} from '../model/index.ts';
import { liesIn } from '../rules/perils/ground.ts';
import { fogModeOf } from '../rules/space/explored.ts';
import { fogAfterLooking, remembering } from '../rules/space/exploring.ts';
import { dependsOnLight, lightingOf } from '../rules/space/light.ts';
import { sightIn, spottedIn } from '../rules/space/party-sight.ts';
import { spaceOf } from '../rules/space/scene.ts';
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

export const keyed = <T extends { id: Id }>(records: readonly (T | undefined)[]): Record<Id, T> => {
  const byId: Record<Id, T> = {};
  for (const record of records) if (record) byId[record.id] = record;
  return byId;
};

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
  const seen = known
    .toSorted((a, b) => (a.id < b.id ? -1 : 1))
    .map((who) => {
      const { creature, sheet } = creatureForPlayers(who, knows, scene);
      return { creature: steady(who.now, creature), sheet: steady(who.sheet, sheet) };
    });
  return {
    creatures: keyed(seen.map(({ creature }) => creature)),
    sheets: keyed(seen.map(({ sheet }) => sheet)),
    knows,
  };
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

const byId = (a: { id: Id }, b: { id: Id }): number => (a.id < b.id ? -1 : 1);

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

  const allDoors = Object.values(state.doors).filter((door) => door.scene === id);
  const seenBreaches = memory.breaches.flatMap((breach) => state.breaches[breach] ?? []);
  const disguised = allDoors.filter((door) => passesForWall(door, memory) && doorSurvives(door, seenBreaches));
  const layout = layoutForPlayers(whole, disguised.sort(byId), explored);
  const doors: Door[] = allDoors.flatMap((door) => doorForPlayers(door, memory, explored) ?? []).sort(byId);
  const { order: _, ...shown } = scene;
  const lit = dependsOnLight(scene) && fog ? { lit: litOf(world, scene, sight, spotted) } : {};
  const onlooker = { world, knows, sight };
  return {
    ...EMPTY_STATE,
    creatures,
    sheets,
    scenes: steady(scene, keyed([shown])),
    layouts: keyed([layout]),
    fogs: keyed([fog && { id, columns: fog.columns, explored: fog.explored, inSight: runsOf(sight), ...lit }]),
    doors: steady(whole, keyed(doors), 'doors'),
    // A breach is on record only if it broke something, and that may have been out of sight.
    breaches: steady(whole, keyed(seenBreaches.filter((breach) => breaksAny(breach, layout, doors))), 'breaches'),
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
