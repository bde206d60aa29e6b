import { has } from '../../../engine/features/hooks.ts';
import { bonus, moreDice } from '../../../engine/modifiers.ts';
import { unless } from '../../../rules/rule.ts';
import { grantAction, onlyInCombat } from '../../../rules/turns/economy.ts';
import { isTurnOf } from '../../../rules/turns/encounter.ts';
import { markForTurn } from '../../common/steps.ts';
import { advancedCombatTraining } from '../common.ts';
import { effect, heroClass, skills, talent } from '../define.ts';
import { toughHero } from './archetype.ts';

export const fightingSpirit = talent('Fighting Spirit', 'Second Wind as a bonus action.', { quick: ['second-wind'] });

const watchYourSix = talent('Watch Your Six', '+1 Defense.', {
  defense: ({ self }) => !has(self, situationalAwareness.id) && bonus(1),
});

const allOut = effect('All Out', 'Has made an Extra Effort this turn.');

export const extraEffort = talent('Extra Effort', 'Once between rests, a second action on your turn.', {
  brings: [allOut],
  uses: { count: 1, per: 'short-rest' },
  use: {
    cost: 'free',
    check: ({ self }) =>
      onlyInCombat(self) ??
      unless(isTurnOf(self), `It is not ${self.name}’s turn.`) ??
      unless(!has(self, allOut.id), 'Extra Effort is for once in a turn.'),
    run({ play, self }) {
      markForTurn(play, self, allOut.id, undefined);
      grantAction(play, self);
    },
  },
});

export const grenadier = talent('Grenadier', 'Draw, arm and throw a grenade with one hand, as a bonus action.', {
  quickGrenades: true,
});

const maximumEffort = talent('Maximum Effort', 'Extra Effort twice between rests, in different turns.', {
  moreUses: ({ of }) => of === extraEffort.id && bonus(1),
});

const situationalAwareness = talent('Situational Awareness', '+2 Defense, in place of Watch Your Six.', {
  defense: () => bonus(2),
});

const masterOfArms = talent('Master of Arms', 'One more damage die with every weapon.', {
  damage: () => moreDice(1),
  areaDamage: ({ weapon }) => weapon.is === 'weapon' && moreDice(1),
});

export const commando = heroClass('Commando', 'A soldier for every weapon, with effort to spare.', {
  archetype: toughHero,
  saves: ['str', 'con'],
  equipment: ['basic', 'advanced', 'military'],
  grants: [skills(2, 'athletics', 'endurance', 'mechanics', 'persuasion', 'streetwise', 'survival', 'vehicles')],
  talents: {
    1: [fightingSpirit, watchYourSix],
    3: [extraEffort, grenadier],
    5: [advancedCombatTraining],
    7: [maximumEffort, situationalAwareness],
    9: [masterOfArms],
  },
  advice: {
    abilities: ['con', 'dex', 'str'],
    packs: ['soldier-pack'],
    weapons: ['assault-carbine', '9mm-pistol', 'knife'],
  },
});
