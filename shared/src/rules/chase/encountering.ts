import { has, verdictOf } from '../../engine/features/hooks.ts';
import { advantage, type Modifier } from '../../engine/modifiers.ts';
import { show, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isHero, isOfParty } from '../../engine/world.ts';
import { type ChaseIn, type Complication, type Encountered, titleOf } from '../../model/index.ts';
import { isCompanion } from '../companions/bond.ts';
import { endOfNextTurn } from '../creatures/durations.ts';
import { addEffect } from '../creatures/effects.ts';
import { dcTerm, meets, rollCard } from '../rolls/d20.ts';
import { trialName } from '../rolls/trials.ts';
import { cannot, spend } from '../turns/economy.ts';
import { aboardOf, drivenBy } from '../vehicles/crew.ts';
import { claimedFooting } from './claims.ts';
import { BRACED, NAVIGATING, SPRINTING } from './effects.ts';
import { earn } from './points.ts';
import { chaseIn, isRunning, runnerOf, runnersOn, runningChaseIn, sideOf } from './record.ts';
import { isPassenger } from './rides.ts';
import { kindOf, rollFooting } from './rolls.ts';
import { trialsName } from './wording.ts';

export const complicationDc = ({ complication, dc }: ChaseIn<'running'>): number => complication.dc ?? dc;

/** Whether it rolls for the round's complication as its turn starts. */
export function rollsComplication(who: Combatant): boolean {
  const chase = chaseIn(who.world, who.now.scene);
  if (chase?.phase !== 'running' || !isRunning(who) || has(who, 'unconscious')) return false;
  return chase.rollers?.includes(who.id) ?? (isHero(who) && !isPassenger(who));
}

/** For the roller's side, by how far the roll is over or under the DC. */
function pointsFor(kind: Complication['kind'], margin: number): number {
  if (kind === 'hazard') return margin >= 5 ? 1 : margin >= 0 ? 0 : margin > -10 ? -1 : -2;
  return margin >= 10 ? 2 : margin >= 0 ? 1 : margin > -5 ? 0 : -1;
}

/** The first of them to say yes, who then spends its reaction. */
function volunteer(play: Play, among: Combatant[], offer: string, title: string, line: string): Combatant | undefined {
  const able = among.filter((who) => isRunning(who) && !cannot(who, 'reaction'));
  const answers = play.ask({ title, lines: [line], asked: able.map((who) => ({ who, offer })) });
  const willing = able.find((_, index) => answers[index]?.take);
  if (willing) spend(play, willing, 'reaction');
  return willing;
}

/** A side is asked once, before its first roll. */
function isExcused(play: Play, who: Combatant): boolean {
  const [chase, side] = [runningChaseIn(play, who.now.scene), sideOf(who)];
  if (chase.excused.includes(side)) return true;
  const allies = runnersOn(play, chase, side);
  const hasRolled = chase.results.some(({ creature }) => allies.some(({ id }) => id === creature));
  if (chase.complication.relief !== 'badge' || hasRolled) return false;
  const line = 'Whoever has a police badge can show it as a reaction. Their whole side then passes the save.';
  const officer = volunteer(play, allies.filter(isOfParty), 'show-badge', 'Show a badge', line);
  if (!officer) return false;
  tell(play, words`${officer} shows a badge.`);
  play.put('chases', { ...chase, excused: [...chase.excused, side] });
  return true;
}

function navigatorFor(play: Play, who: Combatant, { relief, trials }: Complication): Combatant | undefined {
  const vehicle = drivenBy(who);
  if (relief !== 'passenger' || !vehicle) return undefined;
  const line = `A passenger can make ${who.name}’s ${trialsName(trials)} as a reaction, and then takes no action next turn.`;
  const passengers = aboardOf(vehicle).filter(
    (one) => one !== who && !isCompanion(one) && runnerOf(one)?.side === sideOf(who),
  );
  const navigator = volunteer(play, passengers, 'navigate', 'Navigate', line);
  if (navigator) addEffect(play, navigator, { feature: NAVIGATING, ends: endOfNextTurn(navigator) });
  return navigator;
}

const readiness = (who: Combatant, { kind }: Complication): Modifier[] =>
  [BRACED, ...(kind === 'challenge' ? [SPRINTING] : [])]
    .filter((feature) => has(who, feature))
    .map((feature) => ({ ...advantage(), source: titleOf(feature), feature }));

const describeMargin = (margin: number): string =>
  margin === 0 ? 'Meets the DC' : margin > 0 ? `Beats the DC by ${margin}` : `Fails by ${-margin}`;

function roll(play: Play, who: Combatant, complication: Complication, dc: number): Omit<Encountered, 'creature'> {
  const { name, kind, trials, handling } = complication;
  const { trial, aim, modifiers } = claimedFooting(play, who, name, trials, handling, { purpose: 'complication' });
  const rolled = rollFooting(play, who, { trial, aim, modifiers: [...modifiers, ...readiness(who, complication)] }, dc);
  // A save that fails by itself has no margin, and counts as the least of failures.
  let margin = rolled.failed ? -1 : rolled.certain ? 0 : rolled.total - dc;
  const verdict = { text: rolled.failed ? 'Failed' : describeMargin(margin), success: meets(rolled, dc) };
  const title = words`${who} meets ${name} (${trialName(trial)})`;
  show(play, [who], rollCard(kindOf(trial), title, rolled, { against: dcTerm(dc), verdict }));
  if (margin < 0 && trial.is === 'save' && verdictOf(play, [who], 'onFailedSave', { ability: trial.ability, dc }))
    margin = 0;
  const dice = rolled.faces.length === 0 ? {} : { face: rolled.kept, total: rolled.total };
  return { trial: trialName(trial), ...dice, success: margin >= 0, points: pointsFor(kind, margin) };
}

/** Once in a round, however many turns it takes. */
export function meetComplication(play: Play, who: Combatant): void {
  if (!rollsComplication(who)) return;
  const { scene } = who.now;
  const chase = runningChaseIn(play, scene);
  if (chase.results.some(({ creature }) => creature === who.id)) return;
  const { complication } = chase;
  const result = isExcused(play, who)
    ? { trial: 'A badge', success: true, points: 0 }
    : roll(play, navigatorFor(play, who, complication) ?? who, complication, complicationDc(chase));
  const latest = runningChaseIn(play, scene);
  play.put('chases', { ...latest, results: [...latest.results, { creature: who.id, ...result }] });
  earn(play, who, result.points, words`${complication.name}`);
}
