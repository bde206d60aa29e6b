/** The states that a morale check leaves an NPC in. */
import { defineFeature, hasKnack } from '../../../../engine/features/hooks.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { feetBetween } from '../../../../geometry/grid.ts';
import type { Square } from '../../../../model/index.ts';
import { endOfNextTurn } from '../../../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../../../rules/creatures/effects.ts';
import { speedOf } from '../../../../rules/creatures/stats.ts';
import { ownRoutes } from '../../../../rules/movement/footing.ts';
import { sees } from '../../../../rules/sight/sight.ts';
import { hasNoMap } from '../../../../rules/space/battlefield.ts';
import { feetTo, measureOf, opponentsOf, sceneOf, spaceOf } from '../../../../rules/space/scene.ts';
import { leaveCombat } from '../../../../rules/turns/combat.ts';
import { hinderedFrom } from '../../../../rules/turns/economy.ts';

export type Nerve = 'firm' | 'shaken' | 'flees' | 'surrenders';

/** In feet: how near an opponent has to be to corner it, and how far off to have lost it. */
const [CORNERING, LOST] = [30, 60];

const SHAKEN = 'Shaken';

const effect = defineFeature('effect');

export const fleeing = effect('Routed', 'Frightened, and makes no attack. It runs, and surrenders if it is cornered.', {
  obvious: true,
  quits: 'fleeing',
  implies: () => ({ condition: 'frightened' }),
  restrict: ({ self }) => `${self.name} is fleeing.`,
  onTurnStart: ({ play, self }) => self.now.status === 'up' && !canEscape(self) && setNerve(play, self, 'surrenders'),
});

export const surrendered = effect('Surrendered', 'It has given up, and does nothing until the GM rallies it.', {
  obvious: true,
  quits: 'yielding',
  implies: () => ({ condition: 'incapacitated' }),
});

export const isInTheFight = (who: Combatant): boolean => who.now.status === 'up' && !hasKnack(who, 'quits');

const threatsTo = (who: Combatant): Combatant[] => opponentsOf(who).filter(isInTheFight);

function isAtTheEdge(who: Combatant): boolean {
  const [{ at, span }, { columns, rows }] = [spaceOf(who), sceneOf(who)];
  return !hasNoMap(who) && (at.includes(0) || at[0] + span === columns || at[1] + span === rows);
}

/** It can move, and is not cornered: with an opponent close, and no square within its speed that is farther off. */
export function canEscape(who: Combatant): boolean {
  if (speedOf(who) === 0 || hinderedFrom(who, 'move')) return false;
  if (hasNoMap(who) || who.now.aboard || isAtTheEdge(who)) return true;
  const threats = threatsTo(who).map(spaceOf);
  const gapAt = (at: Square): number =>
    Math.min(...threats.map((threat) => feetBetween({ ...spaceOf(who), at }, threat, measureOf(who.world))));
  const gap = gapAt(who.now.at);
  const hasRoom = (): boolean =>
    [...ownRoutes(who, { feet: speedOf(who), diagonals: 0 }).values()].some(({ to }) => gapAt(to) > gap);
  return gap > CORNERING || !threatsTo(who).some((threat) => sees(threat, who)) || hasRoom();
}

export function setNerve(play: Play, who: Combatant, nerve: Nerve): void {
  const wasBroken = !isInTheFight(who);
  removeEffects(play, who, ({ feature, cause }) => [fleeing.id, surrendered.id].includes(feature) || cause === SHAKEN);
  if (nerve === 'firm') tell(play, words`${who} ${wasBroken ? 'rallies' : 'stands firm'}.`);
  else if (nerve === 'shaken') inflict(play, who, { feature: 'frightened', cause: SHAKEN, ends: endOfNextTurn(who) });
  else {
    tell(play, words`${who} ${nerve === 'flees' ? 'breaks and flees' : 'surrenders'}.`);
    addEffect(play, who, { feature: (nerve === 'flees' ? fleeing : surrendered).id });
  }
}

/** For one who has fled for a turn. Its token stays, hidden, in case the GM has a use for it. */
export function slipAway(play: Play, who: Combatant): void {
  const isLost = threatsTo(who).every((threat) => feetTo(who, threat) > LOST && (hasNoMap(who) || !sees(threat, who)));
  if (!isLost && !isAtTheEdge(who)) return;
  tell(play, words`${who} gets away.`);
  play.change(who, (it) => Object.assign(it, { hidden: true }));
  leaveCombat(play, who);
}
