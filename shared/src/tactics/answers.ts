import { type Combatant, combatant, type World } from '../engine/world.ts';
import { overlap, touchesAny } from '../geometry/grid.ts';
import { pathOf } from '../geometry/routes.ts';
import type { Answer, Hazard, Prompt, Question } from '../model/index.ts';
import { DIVE, diveBudget, divesFlat } from '../rules/areas/dives.ts';
import { isExposed } from '../rules/areas/hazards.ts';
import { OPPORTUNITY_ATTACK } from '../rules/attacks/opportunity.ts';
import { isRunning } from '../rules/chase/record.ts';
import { maxHpOf } from '../rules/creatures/stats.ts';
import { weaponsOf } from '../rules/gear/gear.ts';
import { cannotFollow } from '../rules/movement/footing.ts';
import { hasNoMap } from '../rules/space/battlefield.ts';
import { spaceOf } from '../rules/space/scene.ts';
import { averageOf } from './matchups.ts';
import type { Adviser } from './rehearsal.ts';
import { Survey } from './survey.ts';

const PASS: Answer = { take: false };

/** It dives only if that gets it clear. In a chase a dive costs a point, so only the badly hurt take one. */
function dive(survey: Survey, who: Combatant, hazard: Hazard, taken: readonly Answer[]): Answer {
  if (hasNoMap(who)) return { take: !isRunning(who) || who.now.hp <= maxHpOf(who) / 2 };
  const [own, budget] = [spaceOf(who), diveBudget(who)];
  const landings = taken.flatMap(({ take, path }) => (take && path?.slice(-1)) || []);
  const prone = divesFlat(who, false);
  const clear = survey.routesFrom(own, who.now.aboard ? 0 : budget.feet).find((route) => {
    const stance = { at: route.to, span: own.span, height: own.height, prone };
    const isSafe =
      !touchesAny(stance, hazard.squares) ||
      (survey.isByCover(stance) && !isExposed(who.world, who.now.scene, hazard, stance));
    return (
      isSafe && !landings.some((at) => overlap({ ...own, at }, stance)) && !cannotFollow(who, pathOf(route), budget)
    );
  });
  return clear ? { take: true, path: pathOf(clear) } : PASS;
}

function hardestSwing(who: Combatant, options: NonNullable<Question['options']>): Answer {
  const damageOf = (id: string): number =>
    averageOf(weaponsOf(who).find(({ gear }) => gear.id === id)?.item.damage ?? '0');
  return { take: true, with: options.toSorted((a, b) => damageOf(b.id) - damageOf(a.id))[0]?.id };
}

/** A feature's offer is taken. What only the fiction can settle, such as having a badge to show, is passed up. */
export const adviserOn =
  (survey: Survey): Adviser =>
  (who, { offer, options, dice }, hazard, taken) => {
    if (dice) return PASS;
    if (offer === DIVE && hazard) return dive(survey, who, hazard, taken);
    if (offer === OPPORTUNITY_ATTACK && options) return hardestSwing(who, options);
    if (options?.[0]) return { take: true, with: options[0].id };
    return { take: who.world.content.features.has(offer) };
  };

/** A sensible answer to one question of an open prompt. */
export function suggestAnswer(world: World, prompt: Prompt, question: Question): Answer {
  const taken = prompt.questions.flatMap(({ answer }) => answer ?? []);
  return adviserOn(new Survey(world, prompt.scene))(
    combatant(world, question.creature),
    question,
    prompt.hazard,
    taken,
  );
}

/** For trying something out: its own side answers as usual, and opponents let it happen. */
export const advisingOnly =
  (survey: Survey, { now: { side } }: Combatant): Adviser =>
  (who, ...asked) =>
    who.now.side === side ? adviserOn(survey)(who, ...asked) : PASS;
