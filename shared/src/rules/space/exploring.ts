import { dequal } from 'dequal/lite';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty, partyIn, recordOf, type World } from '../../engine/world.ts';
import { runsBeside } from '../../geometry/masonry.ts';
import { edgesAround, Region, runsOf } from '../../geometry/region.ts';
import {
  applyChanges,
  type Change,
  type Door,
  type Fog,
  type Id,
  inScene,
  type Memory,
  NO_MEMORY,
  type Square,
  type State,
} from '../../model/index.ts';
import { liesIn } from '../perils/ground.ts';
import { exploredIn, fogModeOf } from './explored.ts';
import { lookoutsIn, sightIn } from './party-sight.ts';
import { sceneOf } from './scene.ts';

/** A secret door that has been seen open is no secret when it closes again. */
function lookOf(door: Door, earlier: Memory['doors'][Id] | undefined): Memory['doors'][Id] | undefined {
  if (door.open) return door.broken ? 'broken' : 'open';
  return door.secret && earlier ? 'found' : undefined;
}

/** What is in sight as it is now, and the rest as it was last seen. */
export function remembering(state: State, scene: Id, sight: Region, earlier = NO_MEMORY): Memory {
  const lying = <T extends { id: Id; scene: Id; at: Square }>(remembered: readonly T[], now: readonly T[]): T[] => {
    const seen = now.filter((thing) => liesIn(sight, thing));
    const unseen = remembered.filter((thing) => !liesIn(sight, thing) && !seen.some(({ id }) => id === thing.id));
    return [...seen, ...unseen].sort((a, b) => (a.id < b.id ? -1 : 1));
  };
  const doors = Object.values(state.doors).flatMap((door): [Id, Memory['doors'][Id]][] => {
    const was = earlier.doors[door.id];
    if (door.scene !== scene || !(was || door.open)) return [];
    const look = runsBeside(door, sight) ? lookOf(door, was) : was;
    return look ? [[door.id, look]] : [];
  });
  return {
    doors: Object.fromEntries(doors),
    breaches: inScene(state.breaches, scene).flatMap(({ id, centre, radius }) =>
      earlier.breaches.includes(id) || sight.overlaps(edgesAround(centre, radius)) ? [id] : [],
    ),
    loot: lying(earlier.loot, inScene(state.loot, scene)),
    devices: lying(
      earlier.devices,
      inScene(state.devices, scene).filter(({ secret }) => !secret),
    ),
  };
}

/** By scene, all that the party has seen in the course of a command. It is not in the command's state, and so not in its deed. */
const glimpses = new WeakMap<World, Map<Id, Region>>();

const squaresSeenIn = (world: World, scene: Id): number[][] =>
  lookoutsIn(world, scene).map(({ outlook }) => outlook.squares);

/** The scene's fog once the party has looked around. */
export function fogAfterLooking(world: World, id: Id): Fog {
  const scene = recordOf(world, 'scenes', id);
  const [fog, before] = [world.state.fogs[id], exploredIn(world.state, scene)];
  const seen = glimpses.get(world)?.get(id)?.with(squaresSeenIn(world, id)) ?? sightIn(world, id);
  const explored = before.joinedWith(seen);
  const memory = remembering(world.state, id, seen, fog?.memory);
  const isAsRemembered = dequal(memory, fog?.memory);
  if (fog?.columns === scene.columns && explored === before && isAsRemembered) return fog;
  return { id, columns: scene.columns, explored: runsOf(explored), memory: isAsRemembered ? fog?.memory : memory };
}

const upToDate = new WeakSet<State>();

/** Brings the fog up to date wherever the party is. */
export function explore(world: World): State {
  const { state } = world;
  if (upToDate.has(state) && !glimpses.has(world)) return state;
  const changes = [...new Set(partyIn(world).map(({ now }) => now.scene))].flatMap((id): Change[] => {
    if (fogModeOf(recordOf(world, 'scenes', id)) === 'off') return [];
    const record = fogAfterLooking(world, id);
    return record === state.fogs[id] ? [] : [{ kind: 'fogs', id, record }];
  });
  // Undoing the making of a scene leaves its fog behind.
  for (const id of Object.keys(state.fogs)) if (!state.scenes[id]) changes.push({ kind: 'fogs', id, record: null });
  const explored = changes.length > 0 ? applyChanges(state, changes) : state;
  upToDate.add(explored);
  return explored;
}

/** Notes what the party sees now that one of it has taken a step, since the next step may hide it again. */
export function lookAround(play: Play, mover: Combatant): void {
  const scene = sceneOf(mover);
  if (!isOfParty(mover) || fogModeOf(scene) !== 'sight') return;
  const byScene = glimpses.get(play) ?? new Map<Id, Region>();
  const seen = (byScene.get(scene.id) ?? Region.of(scene)).with(squaresSeenIn(play, scene.id));
  glimpses.set(play, byScene.set(scene.id, seen));
}
