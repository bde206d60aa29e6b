import type { Onlookers } from '../engine/play.ts';
import { type Combatant, maybeCombatant, partyIn, type World } from '../engine/world.ts';
import { sameSquare } from '../geometry/grid.ts';
import { PLAYERS, type Seat } from '../model/index.ts';
import { sceneSeenBy } from '../rules/prep/whereabouts.ts';
import { isKnown } from '../rules/sight/party-sight.ts';
import { turnIn } from '../rules/turns/encounter.ts';

const NEWCOMER: Seat = { id: PLAYERS, name: 'Newcomer', role: 'player', heroes: [] };

/** The players, as they follow one command that started in this world. */
export function onlookersOf(start: World): Onlookers {
  /** Somebody who was in sight, and is knocked down behind a wall where they stood, is still worth a line. */
  function know(who: Combatant): boolean {
    if (isKnown(who)) return true;
    const earlier = maybeCombatant(start, who.id);
    return !!earlier && !who.now.hidden && sameSquare(earlier.now.at, who.now.at) && isKnown(earlier);
  }

  return {
    know,
    wouldNoticeWait(who) {
      if (know(who) || partyIn(who.world, who.now.scene).length === 0) return false;
      const acting = maybeCombatant(who.world, turnIn(who.world, who.now.scene));
      return !acting || isKnown(acting);
    },
    in({ state }, scene) {
      const seats = Object.values(state.seats).filter(({ role }) => role === 'player');
      const present = seats.filter((seat) => sceneSeenBy(state, seat) === scene);
      // What everybody was there for is also in the log of whoever joins later.
      const isEverybody = present.length === seats.length && sceneSeenBy(state, NEWCOMER) === scene;
      return isEverybody ? [PLAYERS] : present.map(({ id }) => id).sort();
    },
  };
}
