import { sum } from '../../engine/dice.ts';
import type { Feature } from '../../engine/feature.ts';
import { defineFeature, has } from '../../engine/hooks.ts';
import { show, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, isHero } from '../../engine/world.ts';
import { counted, type Effect, signed } from '../../model/index.ts';
import { endEffects } from '../creatures/effects.ts';
import { carriedBy } from '../creatures/gear.ts';
import { rollCheck, skillCheck } from '../creatures/rolls.ts';
import { abilityModifier, hitDiceLeft, maxHpOf } from '../creatures/stats.ts';
import { outOfUses, spendUse } from '../creatures/uses.ts';
import { type CreatureRules, unless } from '../rule.ts';
import { isWithinReach } from '../space/cover.ts';
import { setHitPoints, stabilize } from './dying.ts';

export function heal(play: Play, who: Combatant, amount: number): void {
  const gained = Math.min(amount, maxHpOf(who) - who.now.hp);
  if (who.now.status === 'dead' || gained <= 0) return;
  const exact = words`${who} regains ${counted(gained, 'hit point')}: ${who.now.hp + gained} of ${maxHpOf(who)}.`;
  tell(play, exact, isHero(who) ? exact : words`${who} recovers.`);
  setHitPoints(play, who, who.now.hp + gained);
}

/** They do not add up: the larger lot stays. */
export function grantTempHp(play: Play, who: Combatant, amount: number): void {
  play.change(who, (it) => Object.assign(it, { tempHp: Math.max(it.tempHp, amount) }));
  tell(play, words`${who} has ${counted(who.now.tempHp, 'temporary hit point')}.`, isHero(who) ? undefined : null);
}

export function spendHitDice(play: Play, who: Combatant, count: number): void {
  if (who.sheet.is !== 'hero') return;
  const { hitDie } = who.sheet;
  const { faces, physical } = play.roll(who, 'Hit Dice', hitDie, count);
  const con = abilityModifier(who, 'con');
  const total = Math.max(0, sum(faces) + con * count);
  play.change(who, (it) => Object.assign(it, { hitDiceSpent: it.hitDiceSpent + count }));
  const detail = `${count}d${hitDie} rolled ${faces.join(' + ')}, Constitution ${signed(con)} each`;
  show(play, [who], { is: 'amount', headline: `${total} healing`, detail, physical: physical || undefined });
  heal(play, who, total);
}

export const secondWind: Feature = defineFeature('effect')(
  'Second Wind',
  'Spend up to half your Hit Dice to heal, once between rests.',
  {
    uses: { count: 1, per: 'short-rest' },
  },
);

export const secondWindDice = (who: Combatant): number =>
  who.sheet.is === 'hero' ? Math.min(hitDiceLeft(who), Math.ceil(who.sheet.level / 2)) : 0;

const FIRST_AID_DC = 10;

/** Blindness and deafness that a weapon caused run out by themselves; the lasting kinds are beyond first aid. */
const isTreatable = ({ feature, ends }: Effect): boolean =>
  feature === 'burning' || ((feature === 'blinded' || feature === 'deafened') && !!ends);

export const healingRules: CreatureRules<'first-aid' | 'second-wind'> = {
  'first-aid': {
    cost: 'action',
    check(who, { target }) {
      const patient = combatant(who.world, target);
      const isDown = patient.now.status === 'dying' || patient.now.status === 'stable';
      return (
        unless(patient === who || isWithinReach(who, patient), `${patient.name} is out of reach.`) ??
        unless(
          isDown || (patient.now.status === 'up' && patient.now.effects.some(isTreatable)),
          `First aid can do nothing for ${patient.name}.`,
        )
      );
    },
    run(play, who, { target }) {
      const patient = combatant(play, target);
      const { success, total } = rollCheck(
        play,
        who,
        skillCheck('medicine'),
        FIRST_AID_DC,
        words`${who} gives ${patient} first aid`,
      );
      if (!success) return;
      const hasKit = carriedBy(who).some(({ gear }) => gear.item === 'first-aid-kit');
      const ailment = has(patient, 'burning')
        ? 'burning'
        : patient.now.status === 'up' && patient.now.effects.find(isTreatable)?.feature;
      if (ailment) endEffects(play, patient, (effect) => effect.feature === ailment && isTreatable(effect));
      else if (hasKit && total >= FIRST_AID_DC + 5) heal(play, patient, 1);
      else if (patient.now.status === 'dying') stabilize(play, patient);
    },
  },

  'second-wind': {
    cost: 'action',
    check: (who, { hitDice }) =>
      unless(isHero(who), 'Only heroes get a Second Wind.') ??
      outOfUses(who, secondWind) ??
      unless(
        hitDice <= secondWindDice(who),
        `${who.name} can spend ${counted(secondWindDice(who), 'Hit Die', 'Hit Dice')}.`,
      ),
    run(play, who, { hitDice }) {
      spendUse(play, who, secondWind);
      tell(play, words`${who} takes a Second Wind.`);
      spendHitDice(play, who, Math.min(hitDice, hitDiceLeft(who)));
    },
  },
};
