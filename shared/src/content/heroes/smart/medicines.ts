/** The scientist's plans that help. */

import { featuresOf, has } from '../../../engine/features/hooks.ts';
import { advantage, bonus, reduceBy } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import { type Combatant, maybeCombatant } from '../../../engine/world.ts';
import { type Condition, type Id, titleOf } from '../../../model/index.ts';
import { endOfNextTurn, forMinutes } from '../../../rules/creatures/durations.ts';
import { addEffect, endEffects, inflict, levelOf, removeEffects } from '../../../rules/creatures/effects.ts';
import { setHitPoints } from '../../../rules/harm/dying.ts';
import { grantTempHp, heal } from '../../../rules/harm/healing.ts';
import { unless } from '../../../rules/rule.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { turnIn } from '../../../rules/turns/encounter.ts';
import { effect } from '../define.ts';
import { atFriends, cannotAid } from './aiming.ts';
import { atTier, intelligence, menu, plan, planLevel, rollForPlan } from './plans.ts';

const revivable = effect('Revivable', 'Has only just died, and an Adrenaline Shot can bring it back.');

export const adrenalineShot = plan(
  'Adrenaline Shot',
  'You or an ally within 5 ft gain 1d6 + Intelligence temporary hit points, and get up from 0. It grows to 8d6. Level 5: or revive an ally who died within a round. Level 9: within a minute.',
  {
    brings: [revivable],
    onOtherDeath({ play, self, feature, who }) {
      const level = planLevel({ self, feature });
      if (level < 5 || !areAllies(self, who)) return;
      // A round from now, which gives the scientist one whole turn.
      const clock = maybeCombatant(play, turnIn(play, self.now.scene)) ?? self;
      addEffect(play, who, { feature: revivable.id, ends: endOfNextTurn(clock, level >= 9 ? 10 : 1) });
    },
    enact: ({ self, feature, level }) => ({
      cost: 'action',
      ...atFriends(5),
      check: (at) =>
        at.target?.now.status === 'dead' && level >= 5 && areAllies(self, at.target)
          ? unless(has(at.target, revivable.id), `${at.target.name} has been dead too long.`)
          : cannotAid(at),
      run({ play, target = self }) {
        if (target.now.status === 'dead') {
          removeEffects(play, target, revivable.id);
          setHitPoints(play, target, 1);
          return;
        }
        const amount = rollForPlan(play, { self, feature }, atTier(level, [1, 2, 4, 6, 8]), 6, intelligence(self));
        if (target.now.hp === 0) heal(play, target, 1);
        grantTempHp(play, target, amount);
      },
    }),
  },
);

const juiced = effect('Juiced', '+10 ft of speed, +2 damage, and advantage on Strength checks and saves.', {
  obvious: true,
  speed: () => bonus(10),
  check: ({ ability }) => ability === 'str' && advantage(),
  save: ({ ability }) => ability === 'str' && advantage(),
  damage: () => bonus(2),
  areaDamage: () => bonus(2),
  featureDamage: () => bonus(2),
});

const tireless = effect('Tireless', 'Ignores Exhaustion, and has advantage on Endurance.', {
  id: 'juiced-tireless',
  ignoresExhaustion: true,
  check: ({ skill }) => skill === 'endurance' && advantage(),
});

const wired = effect('Wired', 'Advantage on attacks.', { id: 'juiced-wired', attack: advantage });

export const canOfWhoopAss = plan(
  'Can of Whoop Ass',
  'For a minute, you or an ally within 5 ft get +10 ft of speed, +2 damage and advantage with Strength. Level 3: at 60 ft. Level 5: two people. Level 7: tireless. Level 9: advantage on attacks.',
  {
    brings: [juiced, tireless, wired],
    enact: ({ self, level }) => ({
      cost: 'action',
      ...atFriends(level >= 3 ? 60 : 5, level >= 5 ? 2 : 1),
      run({ play, targets }) {
        const doses = [juiced, tireless, wired].slice(0, atTier(level, [1, 1, 1, 2, 3]));
        for (const who of targets)
          for (const { id } of doses) inflict(play, who, { feature: id, ends: forMinutes(self, 1) });
      },
    }),
  },
);

/** The worst first. */
const CURABLE: readonly Condition[] = ['paralyzed', 'blinded', 'intoxication', 'sickened', 'deafened'];

const inoculated = effect(
  'Inoculated',
  'Damage reduction 10 against poison. Advantage on saves against poison, illness, and being Blinded, Deafened, Paralyzed or Sickened.',
  {
    protection: ({ type }) => type === 'poison' && reduceBy(10),
    save: ({ poison, disease, against }) =>
      (poison || disease || CURABLE.some((one) => one === against)) && advantage(),
  },
);

/** Whatever brings the condition on goes with it. */
function cure(play: Play, who: Combatant, condition: Condition): void {
  const causes = featuresOf(who).filter(
    (bearer) =>
      bearer.feature.id === condition ||
      [bearer.feature.implies?.(bearer)].flat().some((one) => one && one.condition === condition),
  );
  endEffects(play, who, (one) => causes.some(({ effect: held }) => held === one));
  tell(play, words`${who} gets the cure for ${titleOf(condition)}.`);
}

function refresh(play: Play, who: Combatant): void {
  const level = levelOf(who, 'exhaustion') - 3;
  if (level > 0) inflict(play, who, { feature: 'exhaustion', level });
  else endEffects(play, who, 'exhaustion');
}

const ailmentOf = (who: Combatant, choices: readonly Id[]): Condition | undefined =>
  CURABLE.find((one) => has(who, one) && (choices.includes(one) || choices.includes('the-worst-ailment')));

export const iHaveTheCure = plan(
  'I Have the Cure',
  'End an illness, or Blinded, Deafened, Paralyzed, Sickened or Intoxication, on you or an ally within 5 ft. Level 3: at 60 ft. Level 5: it wards off poison for 8 hours. Level 7: two people. Level 9: or three levels of Exhaustion.',
  {
    brings: [inoculated],
    enact: ({ level }) => ({
      cost: 'action',
      ...atFriends(level >= 3 ? 60 : 5, level >= 7 ? 2 : 1),
      menus: [
        menu('Cure', [
          'The worst ailment',
          ...CURABLE.map(titleOf),
          'An illness',
          ...(level >= 9 ? ['Exhaustion'] : []),
        ]),
      ],
      run({ play, targets, choices }) {
        for (const who of targets) {
          const ailment = ailmentOf(who, choices);
          const isOnlyTired = level >= 9 && !ailment && choices.includes('the-worst-ailment') && has(who, 'exhaustion');
          if (isOnlyTired || choices.includes('exhaustion')) {
            refresh(play, who);
            continue;
          }
          if (ailment) cure(play, who, ailment);
          if (level >= 5) inflict(play, who, { feature: inoculated.id, ends: forMinutes(who, 480) });
        }
      },
    }),
  },
);
