import { type Creature, type HeroSheet, partyOf, playerOf, type Seat, type State } from '@setpiece/shared';

export interface Hero {
  creature: Creature;
  sheet: HeroSheet;
}

/** A seat keeps the id of a creature that was removed, so that an undo gives it back. */
export const creaturesOf = (view: State, seat: Seat): Creature[] =>
  seat.heroes.flatMap((id) => view.creatures[id] ?? []);

export const playersIn = (view: State): Seat[] =>
  Object.values(view.seats)
    .filter(({ role }) => role === 'player')
    .sort((a, b) => a.name.localeCompare(b.name));

export const freeHeroes = (view: State): Hero[] =>
  partyOf(view).flatMap((creature) => {
    const sheet = view.sheets[creature.id];
    return sheet?.is === 'hero' && !playerOf(view, creature.id) ? [{ creature, sheet }] : [];
  });
