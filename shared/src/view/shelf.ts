import { partyIds } from '../engine/world.ts';
import { campaignOf, type Id, type Kind, type Records, type State } from '../model/index.ts';

/**
 * Most of a long campaign is scenes that nobody is in. Their ground and their creatures are on the shelf: no view holds
 * them, so a table can be joined before they are read.
 */
export const SHELVED = {
  /** These share their scene's id. */
  byId: ['layouts', 'fogs'],
  /** These name it. A creature's sheet goes with the creature. */
  byScene: ['doors', 'breaches', 'creatures', 'loot', 'areas', 'devices', 'groups', 'notes'],
} as const satisfies Record<string, Kind[]>;

/** As much of a campaign as tells which scenes are in use. */
export type Outline = Omit<State, 'creatures' | 'sheets'> & {
  creatures: Readonly<Record<Id, Pick<Records['creatures'], 'scene'>>>;
  sheets: Readonly<Record<Id, Pick<Records['sheets'], 'id' | 'is'>>>;
};

/** The scene on the table, those of the party, and any where something is under way. */
export function scenesInUse(state: Outline): Set<Id> {
  const used = new Set([campaignOf(state).scene]);
  for (const id of partyIds(state)) used.add(state.creatures[id]?.scene ?? campaignOf(state).scene);
  for (const underWay of [state.encounters, state.chases, state.prompts, state.requests])
    for (const { scene } of Object.values(underWay)) used.add(scene);
  return used;
}

/** Each scene that is not in use, with the number of its creatures in their place. */
export function scenesWithShelf({ scenes, creatures }: Outline, used: ReadonlySet<Id>): State['scenes'] {
  const counts = new Map<Id, number>();
  for (const id in creatures) {
    const scene = creatures[id]?.scene ?? '';
    counts.set(scene, (counts.get(scene) ?? 0) + 1);
  }
  const shown = { ...scenes };
  for (const scene of Object.values(scenes))
    if (!used.has(scene.id)) shown[scene.id] = shelved(scene, scene.shelved ?? counts.get(scene.id) ?? 0);
  return shown;
}

const lastShelved = new WeakMap<Records['scenes'], Records['scenes']>();

function shelved(scene: Records['scenes'], count: number): Records['scenes'] {
  const last = lastShelved.get(scene);
  if (last?.shelved === count) return last;
  const record = { ...scene, shelved: count };
  lastShelved.set(scene, record);
  return record;
}

const lastSifted = new WeakMap<object, { key: string; kept: object }>();

function sifted<T>(records: Readonly<Record<Id, T>>, key: string, isKept: (record: T) => boolean): Record<Id, T> {
  const last = lastSifted.get(records);
  if (last?.key === key) return last.kept as Record<Id, T>;
  const kept: Record<Id, T> = {};
  for (const id in records) if (isKept(records[id] as T)) kept[id] = records[id] as T;
  lastSifted.set(records, { key, kept });
  return kept;
}

/** The campaign without what is on the shelf. */
export function inUse(state: State): State {
  const used = scenesInUse(state);
  if (Object.keys(state.scenes).every((id) => used.has(id))) return state;
  const key = [...used].join(' ');
  const part: Record<Kind, unknown> = { ...state, scenes: scenesWithShelf(state, used) };
  for (const kind of SHELVED.byId) part[kind] = sifted<{ id: Id }>(state[kind], key, ({ id }) => used.has(id));
  for (const kind of SHELVED.byScene)
    part[kind] = sifted<{ scene: Id }>(state[kind], key, ({ scene }) => used.has(scene));
  const sheets: Record<Id, unknown> = {};
  for (const id in part.creatures as State['creatures']) sheets[id] = state.sheets[id];
  return { ...part, sheets } as State;
}
