import type { Creature, HeroSheet, Id, Seat, State } from '@setpiece/shared';

export interface Hero {
  creature: Creature;
  sheet: HeroSheet;
}

function heroesAmong(view: State, ids: Id[]): Hero[] {
  return ids
    .flatMap((id) => {
      const creature = view.creatures[id];
      const sheet = view.sheets[id];
      return creature && sheet?.is === 'hero' ? [{ creature, sheet }] : [];
    })
    .sort((a, b) => a.creature.rank - b.creature.rank);
}

export const heroesOf = (view: State, seat: Seat): Hero[] => heroesAmong(view, seat.heroes);

export function freeHeroes(view: State): Hero[] {
  const taken = new Set(Object.values(view.seats).flatMap((seat) => seat.heroes));
  return heroesAmong(
    view,
    Object.keys(view.creatures).filter((id) => !taken.has(id)),
  );
}
