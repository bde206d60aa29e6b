import { advantage } from '../../../engine/modifiers.ts';
import { leftToGm, type Trait, trait } from './define.ts';

const keen = (name: string, senses: string): Trait =>
  leftToGm(name, `Advantage when it searches. The GM grants it on other Perception checks by ${senses}.`, {
    check: ({ purpose }) => purpose === 'search' && advantage(),
  });

export const keenSight = keen('Keen Sight', 'sight');
export const keenHearing = keen('Keen Hearing', 'ear');
export const keenSmell = keen('Keen Smell', 'nose');
export const keenHearingAndSmell = keen('Keen Hearing and Smell', 'ear or nose');

export const nightvision = leftToGm('Nightvision', 'Sees in dim light and darkness, though not through smoke.');

export const camouflage = trait('Camouflage', 'Advantage on Stealth while it has not moved this turn.', {
  check: ({ self, skill }) => skill === 'stealth' && self.now.spent.trail.length === 0 && advantage(),
});

export const underwaterCamouflage = leftToGm('Underwater Camouflage', 'Advantage on Stealth under water.');

export const falseAppearance = leftToGm('False Appearance', 'Keeping still, it passes for a statue.');

export const vanish = leftToGm('Vanish', 'Hides as a bonus action. Moving does not reveal it before its turn ends.', {
  quick: ['hide'],
});
