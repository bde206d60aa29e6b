import { byRank } from '../../engine/roster.ts';
import { partyIds } from '../../engine/world.ts';
import type { Creature, Id, Seat, State } from '../../model/index.ts';

const partyWhere = (state: State, isWanted: (id: Id) => boolean): Creature[] =>
  [...partyIds(state)]
    .filter(isWanted)
    .map((id) => state.creatures[id])
    .filter((creature) => !!creature)
    .sort(byRank);

/** Every hero, and every NPC that a seat plays, in whichever scene. */
export function partyOf(state: State): Creature[] {
  const played = new Set(Object.values(state.seats).flatMap(({ heroes }) => heroes));
  return partyWhere(state, (id) => state.sheets[id]?.is === 'hero' || played.has(id));
}

/** The scene of a player's first creature that still exists; with none, where most heroes are. */
export function sceneSeenBy(state: State, seat: Seat): Id | undefined {
  const own = seat.heroes.find((id) => state.creatures[id]);
  if (own) return state.creatures[own]?.scene;
  const scenes = partyWhere(state, (id) => state.sheets[id]?.is === 'hero').map(({ scene }) => scene);
  const heroesIn = (scene: Id): number => scenes.filter((other) => other === scene).length;
  return scenes.toSorted((a, b) => heroesIn(b) - heroesIn(a))[0];
}
