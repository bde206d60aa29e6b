import {
  type Chase,
  type ChaseIn,
  type ChaseSide,
  type Complication,
  Course,
  type Id,
  listed,
  PREDATOR,
  PREY,
} from '../../model/index.ts';
import { given } from '../rule.ts';
import { chaseId, isOpen, sidesLeft } from './record.ts';

export type ChaseStep =
  /** It leaves a fight, the first time or again, for a scene of its own. */
  | { is: 'set-off'; scene: Id }
  | { is: 'open-round'; complication: Complication; rollers?: Id[] }
  | { is: 'close-round'; round: number }
  | { is: 'lose-runners' }
  /** By the GM's word. Without a winner, the points decide. */
  | { is: 'call'; winner?: Id }
  | { is: 'fight'; scene: Id };

/** Of the sides that are still in it, those with the most points, and by how many they lead the next. */
export function standingOf(chase: Chase): { leaders: ChaseSide[]; margin: number } {
  const ranked = sidesLeft(chase).toSorted((a, b) => b.points - a.points);
  const [first = 0, second = first] = ranked.map(({ points }) => points);
  return { leaders: ranked.filter(({ points }) => points === first), margin: first - second };
}

/** A tied race is shared, and a tied chase goes to the predators. */
function winnersOf(chase: Chase): Id[] {
  const { leaders } = standingOf(chase);
  return leaders.length > 1 && !chase.race ? [PREDATOR] : leaders.map(({ id }) => id);
}

/** The chase's state machine. A step that does not fit the phase changes nothing. */
export function transition(chase: Chase, step: ChaseStep): Chase {
  if (step.is === 'lose-runners' && sidesLeft(chase).length > 1) return chase;
  const course = Course.parse(chase);
  const ended = (why: ChaseIn<'ended'>['why'], winners = winnersOf(chase)): Chase =>
    isOpen(chase) ? { ...course, phase: 'ended', winners, why } : chase;
  switch (step.is) {
    case 'set-off':
      return chase.phase === 'fleeing' || chase.phase === 'caught'
        ? { ...course, id: chaseId(step.scene), scene: step.scene, origin: chase.scene, phase: 'waiting' }
        : chase;
    case 'open-round': {
      const { complication, rollers } = step;
      return chase.phase === 'waiting'
        ? { ...course, phase: 'running', complication, ...given({ rollers }), results: [], tried: [], excused: [] }
        : chase;
    }
    case 'close-round':
      if (chase.phase !== 'running') return chase;
      if (standingOf(chase).margin >= (chase.lead ?? Number.POSITIVE_INFINITY)) return ended('lead');
      return step.round >= (chase.rounds ?? Number.POSITIVE_INFINITY)
        ? ended('rounds')
        : { ...course, phase: 'waiting' };
    case 'lose-runners': {
      const prey = chase.runners.filter(({ side }) => side === PREY);
      const isAllAway = prey.length > 0 && prey.every(({ out }) => out === 'escaped');
      return ended('dropped-out', isAllAway ? [PREY] : winnersOf(chase));
    }
    case 'call':
      return ended('gm', step.winner ? [step.winner] : winnersOf(chase));
    case 'fight':
      return chase.phase === 'ended'
        ? { ...course, id: chaseId(step.scene), scene: step.scene, phase: 'caught' }
        : chase;
  }
}

export const isCapture = (chase: Chase): boolean => chase.phase === 'ended' && chase.winners.includes(PREDATOR);

const REASONS: Record<ChaseIn<'ended'>['why'], string> = {
  rounds: 'The last round is over',
  lead: 'The lead has reached the difference limit',
  'dropped-out': 'Nobody is left on the other side',
  gm: 'The GM calls it',
};

export function describeEnding({ race, sides, winners, why }: ChaseIn<'ended'>): string {
  if (winners.length === 0) return 'Everyone has dropped out, and nobody wins.';
  const names = listed(sides.flatMap(({ id, name }) => (winners.includes(id) ? [name] : [])));
  const ofRace = `the race ${winners.length > 1 ? 'is tied between' : 'goes to'} ${names}`;
  const ofChase = winners.includes(PREY) ? 'the prey gets away' : 'the prey is caught';
  return `${REASONS[why]}: ${race ? ofRace : ofChase}.`;
}
