import type { Id, RollCard } from '../../model/index.ts';
import type { Contribution, Protection, Sourced } from '../modifiers.ts';
import type { Play } from '../play.ts';
import { type Combatant, isOfParty } from '../world.ts';
import type { Attack, Check, Damage, DamagePart, Hit, Save } from './facts.ts';
import type { Bearer } from './feature.ts';
import { bearersOf, featuresOf } from './hooks.ts';

/** What a d20 is for. An armor save has a `save` with no ability; a death save and a luck save have none. */
export interface Occasion {
  kind: RollCard['kind'];
  check?: Check;
  save?: Save;
  attack?: Attack;
}

export interface Rolling extends Occasion {
  face: number;
  total: number;
  /** Missing when the roller cannot tell. */
  success?: boolean;
  /** The features that have already stepped in. For an attack, this is its own list. */
  taken: Id[];
}

export type Amendment = { is: 'reroll' } | { is: 'bonus'; value: number } | { is: 'face'; face: number };

export const reroll = (): Amendment => ({ is: 'reroll' });
export const countAs = (face: number): Amendment => ({ is: 'face', face });

/**
 * Points at which features step into something that is under way, in the order in which an attack meets them. Each may
 * roll, ask and change things, and gives back what it does to the outcome. The subject is whom it is happening to.
 */
export interface Interrupts {
  /** The subject has declared an attack, and not yet rolled. */
  onAttacking: [{ attack: Attack }, Contribution];
  /** The subject is about to be attacked. A creature takes its place. */
  onTargeted: [{ attack: Attack }, Contribution | Combatant | 'cancel'];
  /** The subject is about to roll a d20. */
  onRolling: [Occasion, Contribution];
  /** The subject has rolled a d20, and the outcome is not yet told. */
  onRolled: [Rolling, Amendment];
  /** The subject's d20 has failed, or it cannot tell. */
  onFailedRoll: [Rolling, Amendment];
  /** The roll would hit the subject. After `defend`, its Defense is worked out afresh. */
  onAboutToBeHit: [{ attack: Attack; total: number }, 'defend' | 'miss'];
  /** An attack has missed the subject. A creature is hit by it instead. */
  onMissed: [{ attack: Attack }, Combatant | 'done'];
  /** The subject has hit, and is about to roll damage. */
  onHitting: [Hit, Contribution | readonly Contribution[] | 'done'];
  /** The subject has rolled an attack's damage. With `better`, it keeps the higher of two rolls. */
  onDamageRolled: [Hit & { parts: readonly DamagePart[] }, 'reroll' | 'better'];
  /** The subject is about to take damage. This comes before all its other protection. */
  onHarmed: [{ damage: Damage; amount: number }, Protection];
  /** The subject's attack is over. */
  onAttackEnd: [{ attack: Attack; hit?: Hit; dealt: number }, 'done'];
}

export type InterruptHooks = {
  [I in keyof Interrupts]?: (
    at: Bearer & Interrupts[I][0] & { play: Play; subject: Combatant },
  ) => Interrupts[I][1] | false | undefined;
};

/** A player's prompt would give away a creature that the party does not know of. */
const watchersOf = (play: Play, subject: Combatant): Combatant[] =>
  bearersOf(play, subject.now.scene, 'watches').filter(
    (other) => other !== subject && (play.knows(subject) || !isOfParty(other)),
  );

/**
 * Gives what each feature does, the subject's own first. It is lazy, and reads `facts` afresh, so each feature sees what
 * the last one did. With `facts` missing, it is too late for the rest.
 */
export function* interruptions<I extends keyof Interrupts>(
  play: Play,
  subject: Combatant,
  point: I,
  facts: () => Interrupts[I][0] | undefined,
  taken: Id[] = [],
): Generator<Sourced<{ result: Interrupts[I][1] }>> {
  if (play.isSecret) return;
  for (const who of [subject, ...watchersOf(play, subject)]) {
    for (const bearer of featuresOf(who)) {
      const { feature } = bearer;
      const hooks: InterruptHooks | undefined = who === subject ? feature : feature.watches;
      const hook = hooks?.[point] as ((at: object) => Interrupts[I][1] | false | undefined) | undefined;
      const now = hook && facts();
      const result = now && hook({ ...bearer, ...now, play, subject });
      if (!result) continue;
      taken.push(feature.id);
      yield { result, source: feature.name, feature: feature.id };
    }
  }
}
