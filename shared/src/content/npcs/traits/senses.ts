import { advantage } from '../../../engine/modifiers.ts';
import { isUnderwater } from '../../../rules/space/modes.ts';
import { leftToGm, type Trait, trait } from './define.ts';

const keen = (name: string, senses: string): Trait =>
  leftToGm(name, `Advantage when it searches. The GM grants it on other Perception checks by ${senses}.`, {
    check: ({ skill, purpose }) => skill === 'perception' && purpose === 'search' && advantage(),
  });

export const keenSight = keen('Keen Sight', 'sight');
export const keenHearing = keen('Keen Hearing', 'ear');
export const keenSmell = keen('Keen Smell', 'nose');
export const keenHearingAndSmell = keen('Keen Hearing and Smell', 'ear or nose');

export const nightvision = trait('Nightvision', 'Sees in dim light and darkness, though not through smoke.', {
  seesInDark: true,
});

export const camouflage = trait('Camouflage', 'Advantage on Stealth while it has not moved this turn.', {
  check: ({ self, skill }) => skill === 'stealth' && self.now.spent.trail.length === 0 && advantage(),
});

export const underwaterCamouflage = trait('Underwater Camouflage', 'Advantage on Stealth under water.', {
  check: ({ self, skill }) => skill === 'stealth' && isUnderwater(self) && advantage(),
});

export const falseAppearance = leftToGm('False Appearance', 'Keeping still, it passes for a statue.');

export const vanish = leftToGm(
  'Vanish',
  'Hides as a bonus action. When it moves, the GM keeps it hidden until its turn ends or it attacks.',
  {
    quick: ['hide'],
  },
);
