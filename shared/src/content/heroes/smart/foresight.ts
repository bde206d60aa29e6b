/** The mastermind's answers to what others do. */
import type { Bearer } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import type { InterruptHooks } from '../../../engine/features/interrupts.ts';
import { bonus, zero } from '../../../engine/modifiers.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, inflict } from '../../../rules/creatures/effects.ts';
import { usesLeft } from '../../../rules/creatures/use-counts.ts';
import { unless } from '../../../rules/rule.ts';
import { sees } from '../../../rules/sight/sight.ts';
import { areAllies, feetTo } from '../../../rules/space/scene.ts';
import { isFighting } from '../../../rules/turns/encounter.ts';
import { isVehicle } from '../../../rules/vehicles/crew.ts';
import { endOfCurrentTurn, harm, hasMarked, markForTurn } from '../../common/steps.ts';
import { effect } from '../define.ts';
import { cannotPickOpponents } from './aiming.ts';
import { atTier, plan, planLevel, planSave, reactWithPlan } from './plans.ts';

const EDGE = 5;

const forewarned = effect('Forewarned', '+5 to Defense and to Dexterity saves.', {
  id: 'knew-youd-do-that',
  defense: () => bonus(EDGE),
  save: ({ ability }) => ability === 'dex' && bonus(EDGE),
});

function forewarn(
  { play, self, feature, subject }: Bearer & { play: Play; subject: Combatant },
  question: string,
): boolean {
  const level = planLevel({ self, feature });
  const isCovered = subject === self || (level >= 3 && areAllies(self, subject) && !isVehicle(subject));
  const ends = startOfNextTurn(self, atTier(level, [1, 1, 2, 3, 10]));
  return (
    isCovered &&
    !has(subject, forewarned.id) &&
    reactWithPlan(play, { self, feature }, question, () => addEffect(play, subject, { feature: forewarned.id, ends }))
  );
}

const foreseeing: InterruptHooks = {
  onAboutToBeHit: (at) =>
    forewarn(at, `An attack of ${at.total} would hit ${at.subject.name}. Add 5 to Defense?`) && 'defend',
  onFailedRoll: (at) =>
    at.save?.ability === 'dex' &&
    forewarn(at, `${at.subject.name}’s Dexterity save comes to ${at.total}. Add 5?`) &&
    bonus(EDGE),
};

export const iKnewYoudDoThat = plan(
  'I Knew You’d Do That',
  'A reaction, once you know the roll: +5 to Defense and Dexterity saves until your next turn. Level 3: or for an ally. Levels 5, 7 and 9: for two turns, three, and a minute.',
  { optional: true, brings: [forewarned], ...foreseeing, watches: foreseeing },
);

const stumbling = effect('Stumbling', 'Speed 0 until this turn ends.', { obvious: true, speed: zero });

const approached = effect('Approached', 'An opponent has come closer this turn, and can be lured into danger.');

const lureRange = (bearer: Bearer): number => atTier(planLevel(bearer), [30, 30, 60, 60, 120]);

function spring(play: Play, bearer: Bearer, victim: Combatant): void {
  const dice = `${atTier(planLevel(bearer), [2, 3, 5, 6, 8])}d6`;
  if (!harm(play, bearer, victim, { dice, type: 'bludgeoning' }, { pv: 1, save: planSave(bearer.self, 'dex') })) return;
  inflict(play, victim, { feature: 'prone' });
  const ends = endOfCurrentTurn(victim);
  if (ends) inflict(play, victim, { feature: stumbling.id, ends });
}

export const iLuredYouIntoDanger = plan(
  'I Lured You Into Danger',
  'A reaction, when an opponent within 30 ft comes closer: 2d6 bludgeoning, Prone and stopped, or half with a Dexterity save. It grows to 8d6 and 120 ft.',
  {
    optional: true,
    brings: [stumbling, approached],
    onOtherStep({ play, self, feature, mover, feetBefore }) {
      const bearer = { self, feature };
      const feet = feetTo(self, mover);
      const isLured = feet < feetBefore && feet <= lureRange(bearer) && !areAllies(self, mover) && !isVehicle(mover);
      if (!isLured || !isFighting(self) || usesLeft(self, feature) === 0 || !sees(self, mover)) return;
      // One question in a turn is enough, and the button stays open for the rest of it.
      if (hasMarked(self, approached.id, mover)) return;
      markForTurn(play, self, approached.id, mover);
      reactWithPlan(play, bearer, `${mover.name} comes closer. Spring the trap?`, () => spring(play, bearer, mover));
    },
    enact: (bearer) => ({
      cost: 'reaction',
      target: { is: 'creature', range: lureRange(bearer) },
      check: (at) =>
        cannotPickOpponents(at) ??
        unless(
          !isFighting(at.self) || hasMarked(at.self, approached.id, at.target),
          'They have not come closer this turn.',
        ),
      run: ({ play, target }) => target && spring(play, bearer, target),
    }),
  },
);
