import { bonus, reduceBy } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { rollSave } from '../../../rules/creatures/rolls.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/uses.ts';
import { figured, leftToGm, type Trait, trait } from './define.ts';
import { amountOf } from './toughness.ts';

export const aimForTheHead = (through?: 'armor'): Trait =>
  figured(
    [through],
    leftToGm(
      'Aim for the Head',
      `An attacker with no disadvantage can take it, to get past Undead Fortitude${through ? ' and its armor' : ''}.`,
    ),
  );

export const undeadFortitude = trait(
  'Undead Fortitude',
  'Unless the hit is critical, a Constitution save against the damage keeps it at 1 hit point.',
  {
    atZero({ play, self, feature, damage, taken }) {
      if (damage.critical || !rollSave(play, self, { ability: 'con', dc: taken, cause: feature.name }).success)
        return false;
      tell(play, words`${self} keeps coming.`);
      return 'stay-at-1';
    },
  },
);

/** Each use is a point of Defense, which is how a rest mends them. Three take the skeleton's 13 down to 10. */
const BONES_TO_BREAK = 3;

export const emptyBones = trait(
  'Empty Bones',
  'Takes 5 less from ballistic and piercing damage. Each bludgeoning wound costs 1 Defense, down to 10, until it rests.',
  {
    uses: { count: BONES_TO_BREAK, per: 'short-rest' },
    protection: ({ type }) => (type === 'ballistic' || type === 'piercing') && reduceBy(5),
    defense: ({ self, feature }) => bonus(usesLeft(self, feature) - BONES_TO_BREAK),
    onDamaged: ({ play, self, feature, taken }) =>
      amountOf(taken, 'bludgeoning') > 0 && usesLeft(self, feature) > 0 && spendUse(play, self, feature),
  },
);
