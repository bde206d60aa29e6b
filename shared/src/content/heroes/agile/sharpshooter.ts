import type { Attack } from '../../../engine/features/facts.ts';
import { has } from '../../../engine/features/hooks.ts';
import { addsAbility, bonus, ignoring } from '../../../engine/modifiers.ts';
import { is } from '../../../rules/gear/gear.ts';
import { hasMoved } from '../../../rules/movement/budget.ts';
import { isTurnOf } from '../../../rules/turns/encounter.ts';
import { markForTurn } from '../../common/steps.ts';
import * as npcTactics from '../../npcs/traits/tactics.ts';
import { advancedCombatTraining } from '../common.ts';
import { effect, heroClass, skills, talent } from '../define.ts';
import { withoutProperty } from '../fighting.ts';
import { agileHero } from './archetype.ts';

export const gunslinging = talent(
  'Gunslinging',
  'Draw two light one-handed weapons for free, and reload two guns at once with no hand free.',
  { pairsWeapons: true },
);

export const withLongGun = ({ weapon }: Attack): boolean => weapon.kind === 'ranged' && is(weapon, 'two-handed');

const canSteady = (attack: Attack): boolean => withLongGun(attack) && !hasMoved(attack.attacker);

const isSteady = (attack: Attack): boolean => canSteady(attack) && !attack.using.includes(shootAndMove.id);

const dugIn = effect('Dug In', 'Has taken a steady shot, and cannot move for the rest of this turn.', {
  forbids: ['move'],
});

const shootAndMove = effect('Shoot and Move', 'Give up Sharpshooting for this shot, to be free to move after it.', {
  declare: ({ self, attack }) => isTurnOf(self) && canSteady(attack) && !has(self, dugIn.id),
});

export const sharpshooting = talent(
  'Sharpshooting',
  '+2 to hit with a two-handed ranged weapon in a turn in which you do not move. No weapon is slow-firing for you.',
  {
    includes: [shootAndMove],
    brings: [dugIn],
    reshapes: ({ weapon }) => withoutProperty(weapon, 'slow-firing'),
    attack: ({ attack }) => isSteady(attack) && bonus(2),
    onAttacking({ play, self, attack }) {
      if (isTurnOf(self) && isSteady(attack)) markForTurn(play, self, dugIn.id, undefined);
      return undefined;
    },
  },
);

export const improvedGunslinging = talent(
  'Improved Gunslinging',
  'Off-hand ranged attacks add your modifier to damage.',
  {
    damage: ({ attack }) => attack.timing === 'off-hand' && !attack.isMelee && addsAbility(),
  },
);

const improvedSharpshooting = talent(
  'Improved Sharpshooting',
  'With Sharpshooting’s bonus, long range is no handicap and partial cover counts one grade lower.',
  {
    attack: ({ attack }) => isSteady(attack) && ignoring('long-range'),
    lowersCover: ({ attack }) => isSteady(attack),
  },
);

export const headshot = talent('Headshot', 'Ranged attacks are critical on 19 or 20.', {
  attack: npcTactics.headshot.attack,
});

const supremeRangedCombatTraining = talent(
  'Supreme Ranged Combat Training',
  'Three ranged attacks with one Attack action, once a turn.',
  { routines: () => [[['ranged'], ['ranged'], ['ranged']]] },
);

export const sharpshooter = heroClass('Sharpshooter', 'Deadly with a pair of pistols or one long gun.', {
  archetype: agileHero,
  saves: ['dex', 'int'],
  equipment: ['basic', 'advanced'],
  grants: [
    skills(2, 'acrobatics', 'intimidation', 'mechanics', 'perception', 'sleight-of-hand', 'stealth', 'vehicles'),
  ],
  talents: {
    1: [gunslinging, sharpshooting],
    3: [improvedGunslinging, improvedSharpshooting],
    5: [advancedCombatTraining],
    7: [headshot],
    9: [supremeRangedCombatTraining],
  },
  advice: {
    abilities: ['dex', 'con', 'wis'],
    packs: ['underworld-pack', 'sniper-pack'],
    weapons: ['concealed-carry-pistol', 'concealed-carry-pistol', 'sniper-rifle'],
  },
});
