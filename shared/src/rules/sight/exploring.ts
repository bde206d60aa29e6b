import { dequal } from 'dequal/lite';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty, partyIn, recordOf, type World } from '../../engine/world.ts';
import { runsBeside } from '../../geometry/masonry.ts';
import { edgesAround, Region, runsOf } from '../../geometry/region.ts';
import {
  applyChanges,
  byId,
  type Change,
  type Door,
  type Fog,
  type Id,
  inScene,
  isSameList,
  type Memory,
  NO_MEMORY,
  type Square,
  type State,
} from '../../model/index.ts';
import { liesIn } from '../perils/ground.ts';
import { doorsIn, sceneOf } from '../space/scene.ts';
import { exploredIn, fogModeOf } from './explored.ts';
import { type Outlook, outlookOf } from './outlook.ts';
import { lookoutsIn, sightIn } from './party-sight.ts';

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
    return [...seen, ...unseen].sort(byId);
  };
  const doors: Memory['doors'] = {};
  for (const door of doorsIn(state, scene)) {
    const was = earlier.doors[door.id];
    const now = lookOf(door, was);
    const look = now !== was && runsBeside(door, sight) ? now : was;
    if (look) doors[door.id] = look;
  }
  return {
    doors,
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

/** All that the party has seen of one scene in the course of a command. */
interface Glimpsed {
  seen: Region;
  /** The latest that are in `seen`. */
  outlooks: Outlook[];
  steps: number;
  nextLook: number;
  /** The squares that it has looked over, counted again at every look. */
  effort: number;
}

/** By scene. They are not in the command's state, and so not in its deed. */
const glimpses = new WeakMap<World, Map<Id, Glimpsed>>();

const outlooksIn = (world: World, scene: Id): Outlook[] => lookoutsIn(world, scene).map(({ outlook }) => outlook);

const squaresBeyond = (glimpsed: Glimpsed, outlooks: readonly Outlook[]): number[][] =>
  outlooks.filter((outlook) => !glimpsed.outlooks.includes(outlook)).map(({ squares }) => squares);

/** What each fog was last found to hold already. Most commands change none of it. */
const accountedFor = new WeakMap<Fog, unknown[]>();

/** The scene's fog once the party has looked around. */
export function fogAfterLooking(world: World, id: Id): Fog {
  const { state } = world;
  const scene = recordOf(world, 'scenes', id);
  const fog = state.fogs[id];
  const glimpsed = glimpses.get(world)?.get(id);
  const seen = glimpsed?.seen.with(squaresBeyond(glimpsed, outlooksIn(world, id))) ?? sightIn(world, id);
  const sources = [scene, seen, state.doors, state.breaches, state.loot, state.devices];
  if (fog && isSameList(accountedFor.get(fog) ?? [], sources)) return fog;
  const before = exploredIn(state, scene);
  const explored = before.joinedWith(seen);
  const memory = remembering(state, id, seen, fog?.memory);
  const isAsRemembered = dequal(memory, fog?.memory);
  if (fog?.columns !== scene.columns || explored !== before || !isAsRemembered)
    return { id, columns: scene.columns, explored: runsOf(explored), memory: isAsRemembered ? fog?.memory : memory };
  accountedFor.set(fog, sources);
  return fog;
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

/**
 * A long walk with a vast view would hold up every table on the server. After so many steps, it therefore looks around
 * half as often for each time that it has looked over so many squares.
 */
const LOOKING = { steps: 16, squares: 200_000 } as const;

/** Notes what the party sees now that one of it has taken a step, since the next step may hide it again. */
export function lookAround(play: Play, mover: Combatant): void {
  const scene = sceneOf(mover);
  if (!isOfParty(mover) || fogModeOf(scene) !== 'sight') return;
  const byScene = glimpses.get(play) ?? new Map<Id, Glimpsed>();
  const glimpsed = byScene.get(scene.id) ?? { seen: Region.of(scene), outlooks: [], steps: 0, nextLook: 0, effort: 0 };
  glimpses.set(play, byScene.set(scene.id, glimpsed));
  if (++glimpsed.steps < glimpsed.nextLook) return;
  const outlooks = outlooksIn(play, scene.id);
  glimpsed.seen = glimpsed.seen.with(squaresBeyond(glimpsed, outlooks));
  glimpsed.outlooks = outlooks;
  if (glimpsed.steps < LOOKING.steps) return;
  glimpsed.effort += outlookOf(mover).squares.length;
  glimpsed.nextLook = glimpsed.steps + 2 ** Math.floor(glimpsed.effort / LOOKING.squares);
}
