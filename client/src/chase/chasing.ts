import { type Chase, type ChaseIn, type ChaseSide, type Id, PREY, type Side, type World } from '@setpiece/shared';
import type { Situation } from '../battle/tools/tool.ts';

export interface Chasing<Is extends Chase = Chase> {
  situation: Situation;
  chase: Is;
}

/** A side wears the colour of those who are on it. */
export function colourOf({ state }: World, { runners }: Chase, side: Id): Side {
  const isOurs = runners.some((runner) => runner.side === side && state.creatures[runner.creature]?.side === 'heroes');
  return isOurs ? 'heroes' : 'foes';
}

/** From the back to the front. The prey is in front whatever the points. */
export const backToFront = ({ race, sides }: Chase): ChaseSide[] =>
  sides.toSorted((a, b) => (race ? a.points - b.points : Number(a.id === PREY) - Number(b.id === PREY)));

export type Running = Chasing<ChaseIn<'running'>>;
