import type { Talent } from '../../../engine/careers.ts';
import type { Cost } from '../../../engine/features/activation.ts';
import { advantage, bonus } from '../../../engine/modifiers.ts';
import type { Combatant } from '../../../engine/world.ts';
import { is, UNARMED } from '../../../rules/gear/gear.ts';
import { advancedCombatTraining, evasion, gainsGroundOnFoot } from '../common.ts';
import { type Details, heroClass, skills, talent } from '../define.ts';
import { harderFists, strikeButton, withProperty } from '../fighting.ts';
import { agileHero } from './archetype.ts';

export const martialArts = talent(
  'Martial Arts',
  'Unarmed strikes go up a die step, and melee weapons that are not heavy have finesse.',
  {
    reshapes: (at) =>
      harderFists(at) || (at.weapon.kind === 'melee' && !is(at.weapon, 'heavy') && withProperty(at.weapon, 'finesse')),
  },
);

/** The first strike pays for any that follow. */
const flurryCost = (who: Combatant): Cost => (who.now.used[lightningStrikes.id] ? 'free' : 'bonus');

const flurry: Details['grantsAttack'] = ({ self, gear }) => gear === UNARMED && flurryCost(self);

export const lightningStrikes: Talent = talent('Lightning Strikes', 'An unarmed strike as a bonus action.', {
  uses: { count: 1, per: 'turn' },
  grantsAttack: flurry,
  useFor: ({ self }) => strikeButton(flurryCost(self), UNARMED),
});

const parkour = talent(
  'Parkour',
  'Rough ground, climbing and swimming cost nothing extra. Advantage to Gain Ground on foot by Acrobatics.',
  {
    ignoresDifficultGround: true,
    naturalModes: ['climb', 'swim'],
    check: ({ self, ...check }) => gainsGroundOnFoot(self, check, 'acrobatics') && advantage(),
  },
);

const advancedMartialArts = talent(
  'Advanced Martial Arts',
  'Unarmed strikes go up another die step, and every melee weapon has finesse.',
  { reshapes: (at) => harderFists(at) || (at.weapon.kind === 'melee' && withProperty(at.weapon, 'finesse')) },
);

const lightningStrikesTwice = talent('Lightning Strikes Twice', 'Two unarmed strikes as one bonus action.', {
  moreUses: ({ of }) => of === lightningStrikes.id && bonus(1),
  spends: lightningStrikes,
  grantsAttack: flurry,
  useFor: lightningStrikes.useFor,
});

export const martialArtist = heroClass('Martial Artist', 'Closes in fast, and strikes often with fists and blades.', {
  archetype: agileHero,
  saves: ['str', 'dex'],
  equipment: ['basic', 'historical'],
  grants: [skills(2, 'acrobatics', 'athletics', 'endurance', 'performance', 'sleight-of-hand', 'stealth')],
  talents: {
    1: [martialArts],
    3: [lightningStrikes, parkour],
    5: [advancedCombatTraining],
    7: [evasion, advancedMartialArts],
    9: [lightningStrikesTwice],
  },
  advice: { abilities: ['dex', 'con', 'wis'], packs: ['martial-artist-pack', 'fitness-pack'], weapons: ['sword'] },
});
