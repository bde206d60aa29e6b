import type { Feat } from '../../../engine/careers.ts';
import { bonus } from '../../../engine/modifiers.ts';
import { rollWithIt } from '../common.ts';
import { advancedTraining, archetypeTraining, classTraining, equipment } from '../define.ts';
import { asTrained } from '../fighting.ts';
import { payback, toughAsNails, toughHero } from './archetype.ts';
import { bodyguard, getDown, pinThemDown, takeABullet, vigilance } from './bodyguard.ts';
import { commando, extraEffort, fightingSpirit, grenadier } from './commando.ts';
import { gettingDown } from './get-down.ts';
import { indomitable, opportunist, scrapper } from './scrapper.ts';

export const toughFeats: Feat[] = [
  archetypeTraining(toughHero, 'Tough as Nails and Payback.', {
    grants: [equipment('basic')],
    includes: [toughAsNails, payback],
  }),
  classTraining(
    bodyguard,
    'Advanced equipment, Take a Bullet, and Get Down within 5 ft. Your critical misses never hit allies.',
    {
      unconfirmed: true,
      grants: [equipment('advanced')],
      includes: [
        takeABullet,
        asTrained(getDown, 'From cover, a bonus action pulls an ally within 5 ft into it, and you may move 5 ft.', {
          use: gettingDown(5, 5),
        }),
      ],
      neverStrays: true,
    },
  ),
  advancedTraining(bodyguard, 'Pin Them Down and Vigilance. Allies give your targets no cover.', {
    unconfirmed: true,
    includes: [pinThemDown, vigilance],
    shootsPastAllies: true,
  }),
  classTraining(commando, 'Advanced equipment, Fighting Spirit and Grenadier.', {
    grants: [equipment('advanced')],
    includes: [fightingSpirit, grenadier],
  }),
  advancedTraining(commando, 'Military equipment, +2 Defense, and Extra Effort once between long rests.', {
    grants: [equipment('military')],
    defense: () => bonus(2),
    includes: [
      asTrained(extraEffort, 'Once between long rests, a second action on your turn.', {
        uses: { count: 1, per: 'long-rest' },
        use: extraEffort.use,
      }),
    ],
  }),
  classTraining(scrapper, 'Advanced equipment and Opportunist.', {
    unconfirmed: true,
    grants: [equipment('advanced')],
    includes: [opportunist],
  }),
  advancedTraining(scrapper, 'Roll With It and Indomitable.', {
    unconfirmed: true,
    includes: [rollWithIt, indomitable],
  }),
];
