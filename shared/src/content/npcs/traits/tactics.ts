import type { Attack } from '../../../engine/features/facts.ts';
import { has } from '../../../engine/features/hooks.ts';
import { advantage, alwaysCritical, bonus, criticalOn, extraDice } from '../../../engine/modifiers.ts';
import type { Combatant } from '../../../engine/world.ts';
import type { RollMode } from '../../../model/index.ts';
import { heroOf } from '../../../rules/companions/bond.ts';
import { endOfThisTurn, forMinutes, startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { maxHpOf } from '../../../rules/creatures/stats.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { unless } from '../../../rules/rule.ts';
import { alliesEngaging } from '../../../rules/space/cover.ts';
import { cannotPick } from '../../../rules/space/scene.ts';
import { onlyInCombat } from '../../../rules/turns/economy.ts';
import { encounterOf } from '../../../rules/turns/encounter.ts';
import { ANY_DISTANCE, cannotPickInSight } from '../../common/steps.ts';
import { borrowed, effect, figured, type Trait, trait } from './define.ts';
import { attacksMade } from './routines.ts';

const isBeset = ({ attacker, target }: Attack): boolean =>
  !!target && alliesEngaging(attacker, target).some((ally) => !has(ally, 'incapacitated'));

const gangingUp = (name: string): Trait =>
  trait(name, 'Advantage against a target that has one of its able allies within 5 ft.', {
    attack: ({ attack }) => isBeset(attack) && advantage(),
  });

export const dogpile = gangingUp('Dogpile');

export const packTactics = gangingUp('Pack Tactics');

export const powerAttack = borrowed('Power Attack', '−5 to hit in melee, for +5 damage.', {
  declare: ({ attack }) => attack.isMelee,
  attack: ({ attack, feature }) => attack.using.includes(feature.id) && bonus(-5),
  damage: ({ attack, feature }) => attack.using.includes(feature.id) && bonus(5),
});

const hasOpening = (attack: Attack, mode: RollMode): boolean =>
  mode === 'advantage' || (mode === 'normal' && isBeset(attack));

export const vitalStrike = (dice: string): Trait =>
  figured(
    [dice],
    trait(
      'Vital Strike',
      `Once a turn, +${dice} on a hit with advantage, or on one without disadvantage beside an able ally.`,
      {
        uses: { count: 1, per: 'turn' },
        damage: ({ self, feature, attack, mode }) =>
          usesLeft(self, feature) > 0 && hasOpening(attack, mode) && extraDice(dice),
        onHit: ({ play, self, feature, attack, mode }) =>
          usesLeft(self, feature) > 0 && hasOpening(attack, mode) && spendUse(play, self, feature),
      },
    ),
  );

export const fastReflexes = borrowed('Fast Reflexes', 'Advantage on initiative.', {
  check: ({ purpose }) => purpose === 'initiative' && advantage(),
});

function isYetToAct(who: Combatant): boolean {
  const fight = encounterOf(who);
  if (!fight) return false;
  if (has(who, 'surprised') || fight.phase === 'initiative') return true;
  // Players are not told of earlier rounds, which would say how long an NPC had been there unseen.
  if (who.sheet.is === 'glimpse' && fight.round > 1) return fight.waiting.includes(who.id);
  const hero = heroOf(who);
  return fight.taken.every(({ creature }) => creature !== who.id && creature !== hero?.id);
}

export const surpriseAttack = borrowed('Surprise Attack', 'Advantage against anyone yet to act in the fight.', {
  attack: ({ attack: { target } }) => target && isYetToAct(target) && advantage(),
});

export const assassinate = (only?: 'ranged'): Trait =>
  figured(
    [only],
    trait('Assassinate', `Every ${only ? 'ranged ' : ''}hit on a surprised target is critical.`, {
      attack: ({ attack: { target, isMelee } }) =>
        target && has(target, 'surprised') && !(only && isMelee) && alwaysCritical(),
    }),
  );

export const headshot = borrowed('Headshot', 'Its ranged attacks are critical on 19 or 20.', {
  attack: ({ attack }) => !attack.isMelee && criticalOn(19),
});

export const weaponMaster = trait('Weapon Master', 'Its attacks are critical on 18 to 20.', {
  attack: () => criticalOn(18),
});

export const bloodFrenzy = trait('Blood Frenzy', 'Advantage in melee against anyone who is wounded.', {
  attack: ({ attack: { target, isMelee } }) => isMelee && target && target.now.hp < maxHpOf(target) && advantage(),
});

export const fanatic = trait('Fanatic', 'Never Frightened, and has advantage against those who are.', {
  immuneTo: ['frightened'],
  attack: ({ attack: { target } }) => target && has(target, 'frightened') && advantage(),
});

const swingingWild = effect('Swinging Wild', 'Advantage in melee this turn.', {
  attack: ({ attack }) => attack.isMelee && advantage(),
});

const wideOpen = effect('Wide Open', 'Attacks on it have advantage.', { obvious: true, attacked: advantage });

export const recklessAttack = borrowed(
  'Reckless Attack',
  'Before it attacks: advantage in melee this turn, and attacks on it have advantage until its next.',
  {
    brings: [swingingWild, wideOpen],
    uses: { count: 1, per: 'turn' },
    use: {
      cost: 'free',
      check: ({ self }) => onlyInCombat(self) ?? unless(attacksMade(self) === 0, `${self.name} has already attacked.`),
      run({ play, self }) {
        addEffect(play, self, { feature: swingingWild.id, ends: endOfThisTurn(self) });
        addEffect(play, self, { feature: wideOpen.id, ends: startOfNextTurn(self) });
      },
    },
  },
);

const weaknessKnown = effect('Weakness Known', 'Advantage against one target, and +1d6 on the first hit.', {
  attack: ({ attack, effect: held }) => attack.target?.id === held?.source && advantage(),
  damage: ({ attack, effect: held }) => attack.target?.id === held?.source && !held?.amount && extraDice('1d6'),
  onHit: ({ play, self, target, effect: held }) =>
    held?.source === target.id && addEffect(play, self, { ...held, amount: 1 }),
});

export const knowWeakness = trait(
  'Know Weakness',
  'A bonus action gives advantage against one target until its next turn, and +1d6 on the first hit.',
  {
    brings: [weaknessKnown],
    use: {
      cost: 'bonus',
      target: { is: 'creature', range: ANY_DISTANCE },
      check: ({ self, target }) => cannotPick(self, target),
      run: ({ play, self, target }) =>
        addEffect(play, self, { feature: weaknessKnown.id, source: target?.id, ends: startOfNextTurn(self) }),
    },
  },
);

export const sixthSense = borrowed('Sixth Sense', 'Never surprised, and searches as a bonus action.', {
  immuneTo: ['surprised'],
  quick: ['search'],
});

export function relentlessHunter(dice: string, per?: 'short-rest'): Trait {
  const hunting = figured(
    [dice],
    effect('Hunting', `+${dice} on every hit against its quarry, and advantage to spot or track it.`, {
      check({ skill, purpose, subjects, effect: held }) {
        const isAfterIt = subjects ? subjects.some(({ id }) => id === held?.source) : purpose !== 'passive';
        return (skill === 'perception' || skill === 'survival') && isAfterIt && advantage();
      },
      damage: ({ attack, effect: held }) => attack.target?.id === held?.source && extraDice(dice),
    }),
  );
  return figured(
    [dice],
    trait(
      'Relentless Hunter',
      `A bonus action marks one quarry for an hour: +${dice} on every hit, and advantage to spot or track it.`,
      {
        brings: [hunting],
        uses: per && { count: 1, per },
        use: {
          cost: 'bonus',
          target: { is: 'creature', range: ANY_DISTANCE },
          check: cannotPickInSight,
          run({ play, self, target }) {
            const ends = forMinutes(self, 60);
            removeEffects(play, self, hunting.id);
            addEffect(play, self, { feature: hunting.id, source: target?.id, ends });
          },
        },
      },
    ),
  );
}

const INCLUDED = 'Its attacks’ figures already allow for this.';

export const bigGuns = borrowed('Big Guns', `Aims big guns with Strength, and needs no rest for them. ${INCLUDED}`);

export const oakAndIron = trait('Oak & Iron', `Melee weapons that are not heavy count as finesse. ${INCLUDED}`);

export const trueBeliever = trait('True Believer', `Adds Charisma to damage. ${INCLUDED}`);
