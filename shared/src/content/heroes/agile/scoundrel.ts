import type { Hit } from '../../../engine/features/facts.ts';
import { atLeast, extraDice } from '../../../engine/modifiers.ts';
import { type Skill, titleOf } from '../../../model/index.ts';
import { cannotSlip, workAtBonds } from '../../../rules/attacks/restraints.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { rollCheck } from '../../../rules/rolls/checks.ts';
import { alliesEngaging } from '../../../rules/space/cover.ts';
import * as npcTactics from '../../npcs/traits/tactics.ts';
import { isOwnTurn, rollWithIt, tierOf } from '../common.ts';
import { type Details, expertise, heroClass, skills, talent } from '../define.ts';
import { agileHero } from './archetype.ts';

const COVERT_SKILLS: Skill[] = ['deception', 'security', 'sleight-of-hand', 'stealth', 'streetwise'];

export const vitalStriking = (diceFor: (hit: Hit) => string | false): Details => ({
  optional: true,
  uses: { count: 1, per: 'turn' },
  onHitting({ play, self, feature, ...hit }) {
    const hasOpening = hit.mode === 'advantage' || alliesEngaging(self, hit.target).length > 0;
    const dice = isOwnTurn(self) && hasOpening && diceFor(hit);
    return !!dice && offer(play, { self, feature }, `Deal ${dice} more?`) && extraDice(dice);
  },
});

export const vitalStrike = talent(
  'Vital Strike',
  'Once on your turn, extra d6s on a hit with advantage, or with an ally within 5 ft of the target.',
  vitalStriking(({ attack }) => `${tierOf(attack.attacker)}d6`),
);

const DEFT_SKILLS = ['security', 'sleight-of-hand'] as const;

export const swift = talent(
  'Swift',
  'Hide, handle an object, or make a Security or Sleight of Hand check, as a bonus action.',
  {
    quick: ['hide', 'draw', 'pick-up', 'grab', 'disable'],
    use: {
      cost: 'bonus',
      menus: [
        {
          label: 'Bonus action',
          options: [
            ...DEFT_SKILLS.map((id) => ({ id, label: `${titleOf(id)} check` })),
            { id: 'object', label: 'Object Interaction' },
          ],
        },
      ],
      run({ play, self, choices }) {
        const skill = DEFT_SKILLS.find((one) => choices.includes(one));
        if (!skill) return;
        if (cannotSlip(self, skill)) rollCheck(play, self, { ability: 'dex', skill });
        else workAtBonds(play, self, self, skill);
      },
    },
  },
);

export const surpriseAttack = talent('Surprise Attack', 'Advantage against anyone yet to take a turn in the fight.', {
  attack: npcTactics.surpriseAttack.attack,
});

const covertExpertise = talent('Covert Expertise', 'Expertise in two more covert skills.', {
  grants: [expertise(2, ...COVERT_SKILLS)],
});

const masterOfSubterfuge = talent(
  'Master of Subterfuge',
  'A die below 10 counts as 10 for Deception, Security, Sleight of Hand, Stealth and Streetwise.',
  { check: ({ skill }) => skill && COVERT_SKILLS.includes(skill) && atLeast(10) },
);

export const scoundrel = heroClass('Scoundrel', 'Fights dirty, and knows every shady trade.', {
  archetype: agileHero,
  saves: ['dex', 'cha'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(
      3,
      'acrobatics',
      'deception',
      'intimidation',
      'security',
      'sleight-of-hand',
      'stealth',
      'streetwise',
      'vehicles',
    ),
    expertise(1, ...COVERT_SKILLS),
  ],
  talents: {
    1: [vitalStrike],
    3: [swift, surpriseAttack],
    5: [rollWithIt],
    7: [covertExpertise],
    9: [masterOfSubterfuge],
  },
  advice: {
    abilities: ['dex', 'con', 'cha'],
    packs: ['street-criminal-pack', 'spy-pack'],
    weapons: ['pump-shotgun', 'brass-knuckles', 'stun-gun'],
  },
});
