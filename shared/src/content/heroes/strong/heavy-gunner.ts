import { has } from '../../../engine/features/hooks.ts';
import { bonus, criticalRolls, moreDice } from '../../../engine/modifiers.ts';
import { proficiencyOf } from '../../../rules/creatures/stats.ts';
import { advancedCombatTraining } from '../common.ts';
import { heroClass, skills, talent } from '../define.ts';
import { withoutProperty } from '../fighting.ts';
import { isBigGun, salvo, strongHero } from './archetype.ts';

export const bigGuns = talent(
  'Big Guns',
  'Ranged weapons that are not light can use Strength, and none needs a rest.',
  {
    aimsWith: ({ weapon }) => isBigGun(weapon) && { ability: 'str' },
    reshapes: ({ weapon }) => withoutProperty(weapon, 'stationary'),
  },
);

const bigBoom = talent('Big Boom', 'Suppressive fire and explosives add your proficiency bonus to their damage.', {
  areaDamage: ({ self }) => !has(self, biggerBoom.id) && bonus(proficiencyOf(self)),
});

export const gotYouCovered = talent('Got You Covered', 'Suppressive fire can cover a row twice as wide.', {
  suppressesWider: 2,
});

const makeAMess = talent('Make a Mess', 'A critical hit rolls its damage dice three times.', {
  damage: () => criticalRolls(3),
});

export const biggerBoom = talent('Bigger Boom', 'Suppressive fire and explosives add twice your proficiency bonus.', {
  areaDamage: ({ self }) => bonus(proficiencyOf(self) * 2),
});

const ultimateCarnage = talent('Ultimate Carnage', 'One more damage die with ranged weapons.', {
  damage: ({ attack }) => attack.weapon.kind === 'ranged' && moreDice(1),
  areaDamage: ({ weapon }) => weapon.kind === 'ranged' && moreDice(1),
});

export const heavyGunner = heroClass('Heavy Gunner', 'Handles big guns and explosives by main strength.', {
  archetype: strongHero,
  saves: ['str', 'con'],
  equipment: ['basic', 'advanced', 'military'],
  grants: [skills(2, 'athletics', 'endurance', 'intimidation', 'mechanics', 'natural-sciences', 'vehicles')],
  talents: {
    1: [bigGuns, salvo],
    3: [bigBoom],
    5: [advancedCombatTraining, gotYouCovered],
    7: [makeAMess, biggerBoom],
    9: [ultimateCarnage],
  },
  advice: { abilities: ['str', 'con', 'wis'], packs: ['soldier-pack'], weapons: ['light-machine-gun', 'hand-cannon'] },
});
