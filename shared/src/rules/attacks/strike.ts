import type { Hit } from '../../engine/features/facts.ts';
import { featuresOf, hasKnack, trigger, verdictOf } from '../../engine/features/hooks.ts';
import { type Interrupts, interruptions } from '../../engine/features/interrupts.ts';
import { lessIgnored, type Modifier } from '../../engine/modifiers.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { Combatant, isHero } from '../../engine/world.ts';
import type { Id } from '../../model/index.ts';
import { isRocketLauncher, launchRocket } from '../areas/rockets.ts';
import { spendUse } from '../creatures/use-counts.ts';
import { spendRounds } from '../desk/ammunition.ts';
import { carriedBy, dropGear, findIn, is, isNatural, weaponsOf, wield } from '../gear/gear.ts';
import { type D20, rollD20 } from '../rolls/d20.ts';
import { alliesEngaging } from '../space/cover.ts';
import { livingIn } from '../space/scene.ts';
import { reveal } from '../turns/hiding.ts';
import { land, rollDamageInVain } from './hit.ts';
import { hitsWith, lowestCritical } from './odds.ts';
import { BURST, type Declaration, type Plan, planAttack, sweepsOf, sweptBy, withDefenseAfresh } from './plan.ts';
import { showRoll } from './report.ts';

export const roundsFired = ({ attack: { weapon, using } }: Plan): number =>
  using.includes(BURST) ? (weapon.burstRounds ?? 3) : 1;

/** On a critical miss into close combat, the shot finds an ally. */
function strayInto(play: Play, { attack: { attacker, target, isMelee, weapon } }: Plan): Combatant | undefined {
  const isAimed = !isMelee && sweepsOf(attacker, weapon).length === 0;
  const allies = target && isAimed && !hasKnack(attacker, 'neverStrays') ? alliesEngaging(attacker, target) : [];
  if (allies.length < 2) return allies[0];
  const options = allies.map(({ id, name }) => ({ id, label: name }));
  const [answer] = play.ask({
    title: 'Friendly fire',
    lines: ['The shot hits an ally. Which?'],
    asked: [{ who: attacker, offer: 'stray-shot', options, forGm: true }],
  });
  return allies.find(({ id }) => id === answer?.with) ?? allies[0];
}

/** Counts an attack against the feature that grants it. */
export function takeGrant(play: Play, who: Combatant, by: Id): void {
  for (const { feature } of featuresOf(who)) if (feature.id === by) spendUse(play, who, feature);
  trigger(play, who, 'onGrantTaken', { by });
}

/** Lets features step in before the roll. Gives the attack as it then stands, unless it is called off. */
function declare(play: Play, attacker: Combatant, first: Declaration): Plan | undefined {
  let declared = { ...first, taken: [...(first.taken ?? [])] };
  const replan = (): Plan => planAttack(attacker, declared, play.rulingOn(attacker, true));
  const plan = replan();
  const { attack } = plan;
  const facts = (): Pick<Plan, 'attack'> => ({ attack });
  for (const { feature } of featuresOf(attacker))
    if (attack.using.includes(feature.id) && attack.grantedBy !== feature.id) spendUse(play, attacker, feature);
  if (attack.grantedBy) takeGrant(play, attacker, attack.grantedBy);
  const added: Modifier[] = [];
  for (const { result, ...source } of interruptions(play, attacker, 'onAttacking', facts, attack.taken))
    added.push({ ...result, ...source });
  for (const { result, ...source } of attack.target
    ? interruptions(play, attack.target, 'onTargeted', facts, attack.taken)
    : []) {
    if (result === 'cancel') return undefined;
    if (result instanceof Combatant) {
      declared = { ...declared, target: result.id };
      break;
    }
    added.push({ ...result, ...source });
  }
  const latest = declared.target === first.target ? plan : replan();
  return { ...latest, modifiers: lessIgnored([...latest.modifiers, ...added]) };
}

/** Scoring a critical hit on a 19 is scoring a hit; a helpless target only makes a hit critical. */
function connects({ victim, attack, cover, defense, modifiers }: Plan, { kept, total, failed, certain }: D20): boolean {
  const lowest = lowestCritical(modifiers);
  return (
    (!!victim || isRocketLauncher(attack.weapon)) &&
    cover.grade !== 'total' &&
    !failed &&
    (!!certain || (lowest > 2 && kept >= lowest) || hitsWith(kept, total, defense ?? 0))
  );
}

/** Rolls to hit, lets the target defend itself, and shows how it went. */
export function rollToHit(play: Play, first: Plan): { roll: D20; isHit: boolean; critical: boolean } {
  let plan = first;
  const { attack, victim, modifiers, isBlind } = first;
  const succeeds = isBlind ? undefined : (roll: D20): boolean => connects(first, roll);
  const roll = rollD20(play, attack.attacker, 'the attack', modifiers, { kind: 'attack', attack, succeeds });
  let isHit = connects(plan, roll);
  const facts = (): Interrupts['onAboutToBeHit'][0] | undefined => (isHit ? { attack, total: roll.total } : undefined);
  for (const { result } of victim ? interruptions(play, victim, 'onAboutToBeHit', facts, attack.taken) : []) {
    plan = withDefenseAfresh(plan);
    isHit = result !== 'miss' && connects(plan, roll);
  }
  const lowest = lowestCritical(modifiers);
  const critical = isHit && !isRocketLauncher(attack.weapon) && (roll.kept >= lowest || lowest <= 2);
  showRoll(play, plan, roll, isHit, critical);
  return { roll, isHit, critical };
}

/** Whoever a miss hits after all. */
function hitByMiss(play: Play, plan: Plan, roll: D20): Combatant | undefined {
  const { attack, victim } = plan;
  const ally = roll.kept === 1 ? strayInto(play, plan) : undefined;
  if (ally) {
    tell(play, words`The stray shot hits ${ally}.`);
    return ally;
  }
  for (const { result } of victim ? interruptions(play, victim, 'onMissed', () => ({ attack }), attack.taken) : [])
    if (result !== 'done') return result;
  return undefined;
}

function strikeOne(play: Play, attacker: Combatant, declared: Declaration): boolean {
  const plan = declare(play, attacker, declared);
  const isCovert = !plan?.attack.isMelee && hasKnack(attacker, 'hiddenUntilItHits');
  if (!isCovert) reveal(play, attacker);
  if (!plan) return false;
  const { attack, victim } = plan;
  const { gear, weapon } = attack;
  if (weapon.rounds) spendRounds(play, attacker, gear, weapon, roundsFired(plan));

  const { roll, isHit, critical } = rollToHit(play, plan);
  if (isCovert && isHit) reveal(play, attacker);
  const first = victim && isHit ? { attack, target: victim, mode: roll.mode, critical } : undefined;
  const verdict = first && verdictOf(play, livingIn(play, attacker.now.scene), 'beforeHit', first);
  const hit = first && verdict !== 'miss' ? { ...first, target: verdict ?? first.target } : undefined;
  const bystander = hit ? undefined : hitByMiss(play, plan, roll);
  const landed: Hit | undefined = bystander ? { attack, target: bystander, mode: roll.mode, critical: false } : hit;
  const dealt = landed ? land(play, plan, landed) : 0;
  if (!landed && plan.isBlind) rollDamageInVain(play, plan, roll.mode, roll.kept >= lowestCritical(plan.modifiers));
  launchRocket(play, plan, landed?.target ?? (isHit && !victim));
  if (!hit) trigger(play, attacker, 'onMiss', { attack, criticalMiss: roll.kept === 1 }, weapon);

  // Staying away would give away a hit that players are not told of.
  const comesBack = is(weapon, 'returning') && (!hit || !attack.target) && roll.kept !== 1;
  const isThrown = weapon.kind === 'melee' && !attack.isMelee && !isNatural(weapon);
  const thrown = carriedBy(attacker).find((it) => it.gear.id === gear.id && isThrown);
  if (thrown && isHero(attacker) && !comesBack) dropGear(play, attacker, thrown, plan.place.at);
  Array.from(interruptions(play, attacker, 'onAttackEnd', () => ({ attack, hit: landed, dealt }), attack.taken));
  return !!hit;
}

/** Resolves one attack, whoever paid for it and however. Gives true if it hit its target. */
export function strike(play: Play, attacker: Combatant, declared: Declaration): boolean {
  const carried = findIn(attacker, weaponsOf(attacker), declared.with);
  wield(play, attacker, carried);
  const others = sweepsOf(attacker, carried.item).length > 0 ? sweptBy(planAttack(attacker, declared)) : [];
  const isHit = strikeOne(play, attacker, declared);
  for (const other of others)
    if (other.now.status !== 'dead')
      strikeOne(play, attacker, { with: declared.with, target: other.id, timing: 'extra' });
  return isHit;
}
