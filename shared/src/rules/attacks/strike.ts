import type { Hit } from '../../engine/feature.ts';
import { featuresOf, featuresWith, trigger, verdictOf } from '../../engine/hooks.ts';
import { disclose, type Sentence, show, tell, veiled, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isHero, isOfParty } from '../../engine/world.ts';
import { campaignOf, capitalized } from '../../model/index.ts';
import { isRocketLauncher, launchRocket } from '../areas/rockets.ts';
import { carriedBy, changeGear, dropGear, findIn, is, weaponsOf, wield } from '../creatures/gear.ts';
import { type D20, rollCard, rollD20 } from '../creatures/rolls.ts';
import { spendUse } from '../creatures/uses.ts';
import { rollLots, takeDamage } from '../harm/damage.ts';
import { alliesEngaging } from '../space/cover.ts';
import { livingIn } from '../space/scene.ts';
import { reveal } from '../turns/hiding.ts';
import { isVehicle } from '../vehicles/crew.ts';
import { canHarm, hitTires, TIRES } from '../vehicles/damage.ts';
import { hitsWith, lowestCritical } from './odds.ts';
import { BURST, type Declaration, NONLETHAL, type Plan, planAttack, planDamage } from './plan.ts';

export const roundsFired = ({ attack: { weapon, using } }: Plan): number =>
  using.includes(BURST) ? (weapon.burstRounds ?? 3) : 1;

function titleOf({ attack: { attacker, weapon, isMelee } }: Plan, target: Combatant | string): Sentence {
  if (isMelee) return words`${attacker} attacks ${target}`;
  return weapon.kind === 'melee'
    ? words`${attacker} throws at ${target}`
    : words`${attacker} shoots ${typeof target === 'string' ? 'at ' : ''}${target}`;
}

function explainCover({ cover: { grade, source, pierced }, pv }: Plan): string[] {
  const holds = source?.av === undefined ? '' : ` AV ${source.av} holds against PV ${pv.total ?? 0}.`;
  return [
    ...(pierced
      ? [`${pierced.name}: PV ${pv.total} beats AV ${pierced.av}, so its ${pierced.grade} cover is ignored.`]
      : []),
    ...(source ? [`${source.name}: ${grade === 'none' ? 'no' : grade} cover.${holds}`] : []),
  ];
}

/** Players cannot tell whether there was anybody to hit. */
const isInDoubt = (play: Play, { victim, isBlind }: Plan): boolean => (victim ? !play.knows(victim) : isBlind);

function showRoll(play: Play, plan: Plan, roll: D20, hit: boolean, critical: boolean): void {
  const { attack, victim, isBlind, defense, cover } = plan;
  const used = [
    `${attack.weapon.name}, ${attack.feet} ft`,
    ...attack.using.map((id) => play.content.features.get(id)?.name ?? id),
  ];
  const weaponNote = `${capitalized(used.join(', '))}.`;
  const text = critical ? 'Critical' : hit ? 'Hit' : roll.kept === 1 ? 'Critical miss' : 'Miss';
  const full = rollCard('attack', titleOf(plan, victim ?? (isBlind ? 'an empty square' : 'a spot')), roll, {
    verdict: { text, success: hit },
    against: defense !== undefined && Number.isFinite(defense) ? { label: 'Defense', value: defense } : undefined,
    cover: cover.grade,
    critical,
    notes: [weaponNote, ...explainCover(plan)],
  });
  const hidesDefense = victim && !isOfParty(victim) && campaignOf(play.state).options.hideDefense;
  const shown = hidesDefense ? { ...full, against: undefined } : full;
  const { attacker } = attack;
  if (victim && play.knows(victim) && !play.knows(attacker)) {
    // The notes would name its weapon, the range and the cover on the way, which together say where it is.
    const notes = ['The party cannot see who, or from where.'];
    disclose(play, [victim], full, {
      ...shown,
      title: veiled(play, titleOf(plan, victim)).text,
      cover: undefined,
      notes,
    });
  } else if (isInDoubt(play, plan)) {
    const blind = rollCard('attack', titleOf(plan, 'an unseen target'), roll, { notes: [weaponNote] });
    show(play, [attacker], full, attack.target ? { ...blind, notes: [] } : blind);
  } else show(play, [attacker], full, shown);
}

function rollAttackDamage(
  play: Play,
  { attack }: Plan,
  roll: D20,
  critical: boolean,
  wounded?: Combatant,
): ReturnType<typeof rollLots>['parts'] {
  const { lots, terms } = planDamage(attack, roll.mode);
  if (lots.length === 0) return [];
  const { parts, card } = rollLots(play, attack.attacker, lots, terms, critical);
  if (wounded && play.knows(wounded) && !play.knows(attack.attacker) && card.is === 'amount')
    disclose(play, [wounded], card, { is: 'amount', headline: card.headline, detail: 'From an unseen attacker' });
  else show(play, [attack.attacker], card);
  return parts;
}

function land(play: Play, plan: Plan, roll: D20, hit: Hit): void {
  const { attack, pv } = plan;
  if (isVehicle(hit.target)) {
    if (attack.using.includes(TIRES)) hitTires(play, hit.target, pv.total);
    else if (attack.weapon.damage && canHarm(play, hit.target, pv.total)) {
      const parts = rollAttackDamage(play, plan, roll, hit.critical, hit.target);
      takeDamage(play, hit.target, { parts, pv: pv.total, ranged: !attack.isMelee, source: attack.attacker });
    }
    return;
  }
  const parts = [
    ...rollAttackDamage(play, plan, roll, hit.critical, hit.target),
    ...featuresWith(attack.attacker, attack.weapon).flatMap(
      (bearer) => bearer.feature.addsToHit?.({ ...bearer, ...hit, play }) ?? [],
    ),
  ];
  const nonlethal = attack.isMelee && attack.using.includes(NONLETHAL);
  const damage = {
    parts,
    pv: pv.total,
    ranged: !attack.isMelee,
    critical: hit.critical,
    nonlethal,
    source: attack.attacker,
    attack,
  };
  const dealt = parts.length > 0 ? takeDamage(play, hit.target, damage) : 0;
  trigger(play, attack.attacker, 'onHit', { ...hit, dealt }, attack.weapon);
}

/** On a critical miss into close combat, the shot finds an ally. */
function strayInto(play: Play, { attack: { attacker, target, isMelee } }: Plan): Combatant | undefined {
  const allies = target && !isMelee ? alliesEngaging(attacker, target) : [];
  if (allies.length < 2) return allies[0];
  const options = allies.map(({ id, name }) => ({ id, label: name }));
  const [answer] = play.ask({
    title: 'Friendly fire',
    lines: ['The shot hits an ally. Which?'],
    asked: [{ who: attacker, offer: 'friendly-fire', options, forGm: true }],
  });
  return allies.find(({ id }) => id === answer?.with) ?? allies[0];
}

/** Resolves one attack, whoever paid for it and however. Gives true if it hit. */
export function strike(play: Play, attacker: Combatant, declared: Declaration): boolean {
  wield(play, attacker, findIn(attacker, weaponsOf(attacker), declared.with));
  const plan = planAttack(attacker, declared, play.rulingOn(attacker, true));
  const { attack, victim, defense } = plan;
  const { gear, weapon } = attack;
  reveal(play, attacker);
  if (weapon.rounds)
    changeGear(play, attacker, gear.id, { rounds: Math.max(0, (gear.rounds ?? 0) - roundsFired(plan)) });
  for (const { feature } of featuresOf(attacker))
    if (attack.using.includes(feature.id)) spendUse(play, attacker, feature);

  const lowest = lowestCritical(plan.modifiers);
  const isRocket = isRocketLauncher(weapon);
  // Scoring a critical hit on a 19 is scoring a hit; a helpless target only makes a hit critical.
  const succeeds = ({ kept, total, failed }: D20): boolean =>
    (!!victim || isRocket) &&
    plan.cover.grade !== 'total' &&
    !failed &&
    ((lowest > 2 && kept >= lowest) || hitsWith(kept, total, defense ?? 0));
  const roll = rollD20(play, attacker, 'the attack', plan.modifiers, {
    kind: 'attack',
    succeeds: plan.isBlind ? undefined : succeeds,
  });
  const connects = succeeds(roll);
  const critical = connects && !isRocket && roll.kept >= lowest;
  showRoll(play, plan, roll, connects, critical);

  const first = victim && connects ? { attack, target: victim, mode: roll.mode, critical } : undefined;
  const verdict = first && verdictOf(play, livingIn(play, attacker.now.scene), 'beforeHit', first);
  const hit = first && verdict !== 'miss' ? { ...first, target: verdict ?? first.target } : undefined;
  const ally = roll.kept === 1 ? strayInto(play, plan) : undefined;
  if (hit) land(play, plan, roll, hit);
  else if (ally) {
    tell(play, words`The stray shot hits ${ally}.`);
    land(play, plan, roll, { attack, target: ally, mode: roll.mode, critical: false });
  } else if (plan.isBlind) rollAttackDamage(play, plan, roll, roll.kept >= lowest);
  launchRocket(play, plan, hit?.target ?? ally ?? (connects && !victim));
  if (!hit) trigger(play, attacker, 'onMiss', { attack, criticalMiss: roll.kept === 1 }, weapon);

  // Staying away would give away a hit that players are not told of.
  const comesBack = is(weapon, 'returning') && (!hit || !plan.attack.target) && roll.kept !== 1;
  const thrown = carriedBy(attacker).find((it) => it.gear.id === gear.id && weapon.kind === 'melee' && !attack.isMelee);
  if (thrown && isHero(attacker) && !comesBack) dropGear(play, attacker, thrown, plan.place.at);
  return !!hit;
}
