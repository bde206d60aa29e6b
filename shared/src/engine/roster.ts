import type { Creature, Id, Kind, Records, State } from '../model/index.ts';

type Creatures = State['creatures'];

/** The bare records of one scene's creatures. Sifting these is far quicker than asking the rules about each. */
export interface Roster {
  /** In the order in which they roll. */
  records: readonly Creature[];
  /** The same object for as long as all of them are there, with the gear, effects and status that they had. */
  cast: object;
}

export const byRank = (a: Creature, b: Creature): number => a.rank - b.rank || (a.id < b.id ? -1 : 1);

const rosters = new WeakMap<Creatures, Map<Id, Roster>>();

export function rosterOf(creatures: Creatures, scene: Id): Roster {
  const known = rosters.get(creatures);
  const found = known?.get(scene);
  if (found) return found;
  const records = Object.values(creatures).filter((creature) => creature.scene === scene);
  const roster = { records: records.sort(byRank), cast: {} };
  rosters.set(creatures, (known ?? new Map<Id, Roster>()).set(scene, roster));
  return roster;
}

/** The collection with one record put. A walk does this at every step, so its scene's roster is amended, not made anew. */
function withCreature(creatures: Creatures, record: Creature): Creatures {
  const next = { ...creatures };
  next[record.id] = record;
  const old = creatures[record.id];
  const roster = old?.scene === record.scene && old.rank === record.rank && rosters.get(creatures)?.get(old.scene);
  if (!roster) return next;
  const isAlike = old.gear === record.gear && old.effects === record.effects && old.status === record.status;
  const records = roster.records.with(roster.records.indexOf(old), record);
  rosters.set(next, new Map<Id, Roster>().set(old.scene, { records, cast: isAlike ? roster.cast : {} }));
  return next;
}

export function withRecord<K extends Kind>(state: State, kind: K, record: Records[K]): State {
  const next: Record<Kind, unknown> = { ...state };
  next[kind] =
    kind === 'creatures' ? withCreature(state.creatures, record as Creature) : { ...state[kind], [record.id]: record };
  return next as State;
}
