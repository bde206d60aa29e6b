import type { Feat } from '../../../engine/careers.ts';
import { has } from '../../../engine/features/hooks.ts';
import type { Combatant } from '../../../engine/world.ts';
import { companionWith } from '../../../rules/companions/bond.ts';
import { commanderOf } from '../../../rules/companions/commanding.ts';
import { addEffect, removeEffects } from '../../../rules/creatures/effects.ts';
import { hitDiceLeft, hitDiceOf } from '../../../rules/creatures/stats.ts';
import { spendHitDice } from '../../../rules/harm/healing.ts';
import { unless } from '../../../rules/rule.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { trait } from '../../npcs/traits/define.ts';
import { isOfType, oneCompanionOf } from '../companions.ts';
import { effect, expertise, heroClass, skills, talent } from '../define.ts';
import { smartHero } from './archetype.ts';
import { customize, emergencyJetpack, myRobotCanDoThat } from './engineer-gadgets.ts';
import { robots } from './engineer-robots.ts';
import { cutThePower, demolish, overload, shockingBlow } from './engineer-sabotage.ts';
import { intelligence, planning } from './plans.ts';
import { knowing } from './shared-plans.ts';
import { advancedPlanner, basicPlanner } from './training.ts';

const mechanicalCompanion = planning(
  talent(
    'Mechanical Companion',
    'A robot does as you command, and your plans reach from where it is.',
    oneCompanionOf(robots),
  ),
  {
    enactsFrom(self) {
      const robot = companionWith(self);
      return isOfType(robot, 'robot') && robot.now.status === 'up' ? [robot] : [];
    },
  },
);

const patchedUp = effect('Patched Up', 'Has had its Field Repairs, until it rests.', {
  id: 'field-repaired',
  onRest: ({ play, self, feature }) => removeEffects(play, self, feature.id),
});

/** Half of one die would be none, and the talent comes at level 1. */
const diceToRepair = (robot: Combatant): number =>
  Math.min(hitDiceLeft(robot), Math.max(1, Math.floor((hitDiceOf(robot)?.count ?? 0) / 2)));

const fieldRepairs = talent(
  'Field Repairs',
  'A friendly robot beside you spends half its Hit Dice, and adds your Intelligence to each. Once between its rests.',
  {
    brings: [patchedUp],
    use: {
      cost: 'action',
      target: { is: 'creature', range: 5 },
      check: ({ self, target }) =>
        isOfType(target, 'robot') && areAllies(self, target) && target.now.status !== 'dead'
          ? (unless(!has(target, patchedUp.id), `${target.name} must rest before it is repaired again.`) ??
            unless(diceToRepair(target) > 0, `${target.name} has no Hit Dice to spend.`))
          : 'Choose a friendly robot.',
      run({ play, self, feature, target = self }) {
        addEffect(play, target, { feature: patchedUp.id });
        spendHitDice(play, target, diceToRepair(target), false, { label: feature.name, value: intelligence(self) });
      },
    },
  },
);

const fineTuning = talent(
  'Fine Tuning',
  'Your bonus action has your robot make one attack, whatever else it has done.',
  {
    teaches: [
      trait('Fine-Tuned', 'Makes one attack for its engineer’s bonus action.', {
        grantsAttack: ({ self }) => isOfType(self, 'robot') && commanderOf(self) && 'bonus',
      }),
    ],
  },
);

export const engineer = heroClass('Engineer', 'Fights through a robot, and has wired the building already.', {
  archetype: smartHero,
  saves: ['dex', 'int'],
  equipment: ['basic'],
  grants: [
    skills(3, 'mechanics', 'computers', 'vehicles', 'arts-and-crafts', 'investigation', 'natural-sciences', 'security'),
    expertise(1, 'mechanics', 'computers', 'vehicles'),
  ],
  talents: { 1: [mechanicalCompanion, fieldRepairs], 3: [fineTuning] },
  repertoire: knowing(overload, shockingBlow, myRobotCanDoThat, demolish, customize, emergencyJetpack, cutThePower),
  advice: { abilities: ['int', 'con', 'dex'], packs: ['mechanic-pack'], weapons: ['stun-gun'] },
});

const { grants, brings } = oneCompanionOf(robots);

export const engineerFeats: Feat[] = [
  basicPlanner(engineer, 'Mechanics, and a robot companion.', {
    unconfirmed: true,
    points: 0,
    grants: [skills(1, 'mechanics'), ...grants],
    brings,
  }),
  advancedPlanner(engineer, 'Expertise in Mechanics.', { unconfirmed: true, grants: [expertise(1, 'mechanics')] }),
];
