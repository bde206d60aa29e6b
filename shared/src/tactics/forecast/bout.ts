import { type Combatant, combatant, isOfParty, maybeCombatant } from '../../engine/world.ts';
import type { Chase, Id } from '../../model/index.ts';
import { chaseIn, isUnderWay } from '../../rules/chase/record.ts';
import { rollDeathSave } from '../../rules/harm/dying.ts';
import { encounterIn, turnIn } from '../../rules/turns/encounter.ts';
import { type Deed, isActive } from '../reading.ts';
import type { Rehearsal } from '../rehearsal.ts';

/** A fight that neither side has won by now is counted as undecided. */
export const MOST_ROUNDS = 20;

export const FATES = ['unhurt', 'hurt', 'dropped', 'dead'] as const;
export type Fate = (typeof FATES)[number];

/** How one playing went, for the party. */
export interface Bout {
  result: 'won' | 'lost' | 'undecided';
  rounds: number;
  /** In the order of the cast. */
  fates: Fate[];
}

/** Chooses a creature's deeds, each of which is played before the next is asked for. */
export type Player = (who: Combatant) => Iterable<Deed>;

function fightResult(cast: readonly Combatant[]): Bout['result'] | undefined {
  const stands = (side: string): boolean => cast.some((who) => who.now.side === side && isActive(who));
  if (!stands('heroes')) return 'lost';
  return stands('foes') ? undefined : 'won';
}

/** The side that most of the party runs with, or failing that most of those on the heroes' side. */
export function partySideIn(cast: readonly Combatant[], { sides, runners }: Chase): Id | undefined {
  const weightOf = (side: Id): number =>
    cast
      .filter(({ id }) => runners.some((runner) => runner.creature === id && runner.side === side))
      .reduce((weight, who) => weight + Number(isOfParty(who)) * cast.length + Number(who.now.side === 'heroes'), 0);
  return sides.toSorted((a, b) => weightOf(b.id) - weightOf(a.id))[0]?.id;
}

function chaseResult(cast: readonly Combatant[], chase: Chase): Bout['result'] | undefined {
  if (chase.phase !== 'ended') return undefined;
  if (chase.winners.length !== 1) return 'undecided';
  return chase.winners[0] === partySideIn(cast, chase) ? 'won' : 'lost';
}

/** Winners see to their fallen at once. Those of the losers roll their death saves to the end. */
function bleedOut(play: Rehearsal, losers: readonly Combatant[]): void {
  for (const who of losers) while (who.now.status === 'dying') rollDeathSave(play, who);
}

/** Plays a fight or a chase that has begun, to its end. A fight that is breaking into a chase ends there. */
export function playOut(play: Rehearsal, scene: Id, ids: readonly Id[], player: Player): Bout {
  const cast = ids.map((id) => combatant(play, id));
  const startingHp = cast.map(({ now }) => now.hp);
  const dropped = new Set<Combatant>();
  const roundNow = (): number => {
    const encounter = encounterIn(play, scene);
    return encounter?.phase === 'fighting' ? encounter.round : 0;
  };
  const firstRound = roundNow();
  let round = firstRound;

  function resultNow(): Bout['result'] | undefined {
    for (const who of cast) if (who.now.status !== 'up') dropped.add(who);
    const chase = chaseIn(play, scene);
    if (isUnderWay(chase)) return chaseResult(cast, chase);
    return (
      fightResult(cast) ?? (!turnIn(play, scene) || roundNow() >= firstRound + MOST_ROUNDS ? 'undecided' : undefined)
    );
  }

  let result = resultNow();
  for (; !result; result ??= resultNow()) {
    round = roundNow();
    if (chaseIn(play, scene)?.phase === 'waiting') {
      play.perform({ do: 'complication', scene });
      continue;
    }
    const who = maybeCombatant(play, turnIn(play, scene));
    for (const { command } of who ? player(who) : []) {
      play.perform(command);
      result = resultNow();
      if (result) break;
    }
    if (!result && turnIn(play, scene) === who?.id && roundNow() === round) play.perform({ do: 'next-turn', scene });
  }

  if (result !== 'undecided' && !isUnderWay(chaseIn(play, scene)))
    bleedOut(
      play,
      cast.filter(({ now }) => (now.side === 'heroes') === (result === 'lost')),
    );
  const fateOf = (who: Combatant, place: number): Fate => {
    if (who.now.status === 'dead') return 'dead';
    return dropped.has(who) ? 'dropped' : who.now.hp < (startingHp[place] ?? 0) ? 'hurt' : 'unhurt';
  };
  return { result, rounds: round - firstRound + 1, fates: cast.map(fateOf) };
}
