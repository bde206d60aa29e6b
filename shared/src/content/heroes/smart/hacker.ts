import { has } from '../../../engine/features/hooks.ts';
import { tell, words } from '../../../engine/narration.ts';
import { isPerson } from '../../../engine/world.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { ANY_DISTANCE, cannotPickInSight, saveOr } from '../../common/steps.ts';
import { expertise, heroClass, skills, talent } from '../define.ts';
import { smartHero } from './archetype.ts';
import { bricked, brickIt, imIn } from './exploits.ts';
import { didMyHomework, rtfm, sucksToBeYou, weInterruptThisProgram } from './hacker-plans.ts';
import { planSave } from './plans.ts';
import { knowing } from './shared-plans.ts';
import { chaChing } from './supplies.ts';

const digitalGhost = talent('Digital Ghost', 'No record leads to the real you.', { automated: false });

const itsForYou = talent(
  'It’s for You',
  'A bonus action sets off the phone of someone in sight: a Wisdom save, or Distracted until their next turn ends.',
  {
    use: {
      cost: 'bonus',
      target: { is: 'creature', range: ANY_DISTANCE },
      check: cannotPickInSight,
      run({ play, target, ...bearer }) {
        if (!target) return;
        if (!isPerson(target) || has(target, bricked.id)) tell(play, words`${target} has no phone to ring.`);
        else
          saveOr(play, bearer, target, planSave(bearer.self, 'wis'), {
            feature: 'distracted',
            ends: endOfNextTurn(target),
          });
      },
    },
  },
);

export const hacker = heroClass('Hacker', 'Turns every phone, car and robot against its owner.', {
  archetype: smartHero,
  saves: ['int', 'wis'],
  equipment: ['basic'],
  grants: [
    skills(
      4,
      'computers',
      'security',
      'investigation',
      'stealth',
      'deception',
      'insight',
      'mechanics',
      'natural-sciences',
      'social-sciences',
      'streetwise',
    ),
    expertise(1, 'computers', 'security'),
  ],
  talents: { 1: [digitalGhost, itsForYou] },
  repertoire: knowing(brickIt, didMyHomework, imIn, rtfm, chaChing, sucksToBeYou, weInterruptThisProgram),
  advice: { abilities: ['int', 'dex', 'con'], packs: ['hacker-pack'], weapons: ['stun-gun'] },
});
