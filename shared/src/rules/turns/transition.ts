import type { Encounter, Fighting, Slot } from '../../model/index.ts';
import { given } from '../rule.ts';
import { isSameSlot } from './encounter.ts';

type CombatStep = 'next' | 'back';

/** The GM can step back through these and the present one. Every turn that is kept is saved again at each new turn. */
const ROUNDS_REMEMBERED = 2;

/** The combat state machine. It only says whose turn it is; what a turn's start and end bring is in `combat.ts`. */
export function transition(encounter: Encounter, step: CombatStep): Fighting {
  const fight: Fighting =
    encounter.phase === 'fighting'
      ? encounter
      : { ...encounter, phase: 'fighting', round: 1, turn: null, taken: [], back: 0, waiting: [] };
  if (step === 'back' || fight.back > 0) {
    const back = fight.back + (step === 'back' ? 1 : -1);
    const revisited = fight.taken.at(-1 - back);
    return revisited ? { ...fight, back, turn: revisited.creature, nth: revisited.nth, round: revisited.round } : fight;
  }
  const gone = fight.taken.filter((turn) => turn.round === fight.round);
  const hasGone = (slot: Slot): boolean =>
    fight.waiting.includes(slot.creature) || gone.some((turn) => isSameSlot(turn, slot));
  const due = fight.order.find((slot) => !hasGone(slot));
  const round = due ? fight.round : fight.round + 1;
  const { creature: turn = null, nth } = due ?? fight.order[0] ?? {};
  const recent = fight.taken.filter((one) => one.round >= round - ROUNDS_REMEMBERED);
  const taken = turn ? [...recent, { creature: turn, ...given({ nth }), round }] : fight.taken;
  return { ...fight, round, turn, nth, taken, waiting: due ? fight.waiting : [], ended: undefined };
}
