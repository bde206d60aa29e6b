import type { Feat } from '../../../engine/careers.ts';
import { ignoring } from '../../../engine/modifiers.ts';
import type { Skill } from '../../../model/index.ts';
import { evasion } from '../common.ts';
import { advancedTraining, archetypeTraining, classTraining, equipment, expertise, skills } from '../define.ts';
import { asTrained, harderFists } from '../fighting.ts';
import { agileHero, quickness } from './archetype.ts';
import { lightningStrikes, martialArtist, martialArts } from './martial-artist.ts';
import { scoundrel, surpriseAttack, swift, vitalStrike, vitalStriking } from './scoundrel.ts';
import {
  gunslinging,
  headshot,
  improvedGunslinging,
  sharpshooter,
  sharpshooting,
  withLongGun,
} from './sharpshooter.ts';

const SHADY_SKILLS: Skill[] = [
  'acrobatics',
  'deception',
  'intimidation',
  'security',
  'sleight-of-hand',
  'stealth',
  'streetwise',
];

export const agileFeats: Feat[] = [
  archetypeTraining(agileHero, 'Quickness, and one nimble skill.', {
    grants: [equipment('basic'), skills(1, 'acrobatics', 'sleight-of-hand', 'stealth', 'vehicles')],
    includes: [quickness],
  }),
  classTraining(
    martialArtist,
    'Historical equipment and Lightning Strikes. Unarmed strikes go up a die step, and you climb and swim at full speed.',
    {
      unconfirmed: true,
      grants: [equipment('historical')],
      includes: [lightningStrikes],
      reshapes: harderFists,
      naturalModes: ['climb', 'swim'],
    },
  ),
  advancedTraining(martialArtist, 'Martial Arts and Evasion, and rough ground costs nothing extra.', {
    unconfirmed: true,
    includes: [martialArts, evasion],
    ignoresDifficultGround: true,
  }),
  classTraining(scoundrel, 'Advanced equipment, one shady skill, Swift and Surprise Attack.', {
    grants: [equipment('advanced'), skills(1, ...SHADY_SKILLS)],
    includes: [swift, surpriseAttack],
  }),
  advancedTraining(scoundrel, 'Expertise in one shady skill, and Vital Strike for 2d6.', {
    grants: [expertise(1, ...SHADY_SKILLS)],
    includes: [
      asTrained(
        vitalStrike,
        'Once on your turn, +2d6 on a hit with advantage, or on one without disadvantage beside an ally.',
        vitalStriking(({ mode }) => mode !== 'disadvantage' && '2d6'),
      ),
    ],
  }),
  classTraining(
    sharpshooter,
    'Advanced equipment and Gunslinging. No weapon is slow-firing, and long range is no handicap with two-handed ones.',
    {
      unconfirmed: true,
      grants: [equipment('advanced')],
      includes: [gunslinging],
      reshapes: sharpshooting.reshapes,
      attack: ({ attack }) => withLongGun(attack) && ignoring('long-range'),
    },
  ),
  advancedTraining(
    sharpshooter,
    'Improved Gunslinging and Headshot. Partial cover counts one grade lower against your two-handed ranged weapons.',
    {
      unconfirmed: true,
      includes: [improvedGunslinging, headshot],
      lowersCover: ({ attack }) => withLongGun(attack),
    },
  ),
];
