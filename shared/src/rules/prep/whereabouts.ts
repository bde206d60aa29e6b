import type { Creature, Id, Seat, State } from '../../model/index.ts';

/** Every hero, and every NPC that a seat plays, in whichever scene. */
export function partyOf({ creatures, sheets, seats }: State): Creature[] {
  const played = new Set(Object.values(seats).flatMap(({ heroes }) => heroes));
  return Object.values(creatures)
    .filter(({ id }) => sheets[id]?.is === 'hero' || played.has(id))
    .sort((a, b) => a.rank - b.rank || (a.id < b.id ? -1 : 1));
}

/** The scene of a player's first creature that still exists; with none, where most heroes are. */
export function sceneSeenBy(state: State, seat: Seat): Id | undefined {
  const own = seat.heroes.flatMap((id) => state.creatures[id] ?? [])[0];
  if (own) return own.scene;
  const scenes = partyOf(state).flatMap(({ id, scene }) => (state.sheets[id]?.is === 'hero' ? [scene] : []));
  const heroesIn = (scene: Id): number => scenes.filter((other) => other === scene).length;
  return scenes.toSorted((a, b) => heroesIn(b) - heroesIn(a))[0];
}
