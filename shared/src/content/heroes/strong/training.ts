import type { Feat } from '../../../engine/careers.ts';
import { advancedTraining, archetypeTraining, classTraining, equipment, skills } from '../define.ts';
import { asTrained, harderFists } from '../fighting.ts';
import { goingReckless, recklessAttack, salvo, strongHero } from './archetype.ts';
import { brawler, crush, HOLDS, rampage, shrugsOff, smash, smashing } from './brawler.ts';
import { bigGuns, biggerBoom, gotYouCovered, heavyGunner } from './heavy-gunner.ts';
import { jab, masterGrappler, mmaFighter, submissionMove, takedown } from './mma-fighter.ts';

export const strongFeats: Feat[] = [
  archetypeTraining(strongHero, 'Reckless Attack, and one physical skill.', {
    grants: [equipment('basic'), skills(1, 'athletics', 'acrobatics', 'endurance')],
    includes: [
      asTrained(
        recklessAttack,
        'Before you attack: advantage with melee weapons this turn, and attacks on you have advantage until your next.',
        goingReckless(() => undefined),
      ),
    ],
  }),
  classTraining(brawler, 'Improvised equipment, Crush, and Rampage’s move.', {
    grants: [equipment('improvised')],
    includes: [
      crush,
      asTrained(rampage, 'A bonus action moves you up to your speed toward a foe.', { use: rampage.use }),
    ],
  }),
  advancedTraining(brawler, 'Smash for 2d6, and advantage against being Grappled, Restrained, Paralyzed or Stunned.', {
    ...shrugsOff(HOLDS),
    includes: [
      asTrained(
        smash,
        'Once on your turn, a melee hit deals 2d6 more and wrecks the weapon.',
        smashing(() => '2d6'),
      ),
    ],
  }),
  classTraining(heavyGunner, 'Advanced equipment, Big Guns, and Reckless Attack with those guns.', {
    unconfirmed: true,
    grants: [equipment('advanced')],
    includes: [bigGuns],
    attack: salvo.attack,
  }),
  advancedTraining(heavyGunner, 'Military equipment, Bigger Boom and Got You Covered.', {
    unconfirmed: true,
    grants: [equipment('military')],
    includes: [biggerBoom, gotYouCovered],
  }),
  classTraining(mmaFighter, 'Unarmed strikes go up a die step, and you learn Submission Move.', {
    unconfirmed: true,
    reshapes: harderFists,
    includes: [submissionMove],
  }),
  advancedTraining(mmaFighter, 'Master Grappler, Jab and Takedown.', {
    unconfirmed: true,
    includes: [masterGrappler, jab, takedown],
  }),
];
