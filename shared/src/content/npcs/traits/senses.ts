import type { Sense } from '../../../engine/features/facts.ts';
import { advantage } from '../../../engine/modifiers.ts';
import { hasMoved } from '../../../rules/movement/budget.ts';
import { isUnderwater } from '../../../rules/movement/modes.ts';
import { leftToGm, type Trait, trait } from './define.ts';

const keen = (name: string, ...senses: Sense[]): Trait =>
  trait(name, `Advantage on Perception by ${senses.join(' or ')}.`, {
    check: ({ skill, sense }) => skill === 'perception' && (!sense || senses.includes(sense)) && advantage(),
  });

export const keenSight = keen('Keen Sight', 'sight');
export const keenHearing = keen('Keen Hearing', 'hearing');
export const keenSmell = keen('Keen Smell', 'smell');
export const keenHearingAndSmell = keen('Keen Hearing and Smell', 'hearing', 'smell');

export const nightvision = trait('Nightvision', 'Sees in dim light and darkness, though not through smoke.', {
  seesInDark: true,
});

export const camouflage = trait('Camouflage', 'Advantage on Stealth while it has not moved this turn.', {
  check: ({ self, skill }) => skill === 'stealth' && !hasMoved(self) && advantage(),
});

export const underwaterCamouflage = trait('Underwater Camouflage', 'Advantage on Stealth under water.', {
  check: ({ self, skill }) => skill === 'stealth' && isUnderwater(self) && advantage(),
});

export const falseAppearance = leftToGm('False Appearance', 'Keeping still, it passes for a statue.');

export const vanish = trait(
  'Vanish',
  'Hides as a bonus action. When it moves, it stays hidden until its turn ends or it attacks.',
  { quick: ['hide'], hidesOnTheMove: true },
);
