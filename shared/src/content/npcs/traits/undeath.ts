import type { Attack } from '../../../engine/features/facts.ts';
import { bonus, disadvantage, ofKind, pastArmor, reduceBy } from '../../../engine/modifiers.ts';
import { tell, words } from '../../../engine/narration.ts';
import { spendUse, usesLeft } from '../../../rules/creatures/use-counts.ts';
import { amountOf } from '../../../rules/harm/damage.ts';
import { rollSave } from '../../../rules/rolls/checks.ts';
import { figured, type Trait, trait } from './define.ts';

const isAtTheHead = (attack: Attack | undefined): boolean =>
  [aimForTheHead(), aimForTheHead('armor')].some(({ id }) => attack?.using.includes(id));

export const aimForTheHead = (through?: 'armor'): Trait =>
  figured(
    [through],
    trait(
      'Aim for the Head',
      `An attacker with no disadvantage can take it, to get past Undead Fortitude${through ? ' and its armor' : ''}.`,
      {
        obvious: true,
        declareAgainst: ({ modifiers }) => ofKind(modifiers, 'disadvantage').length === 0,
        attacked: ({ attack }) => isAtTheHead(attack) && disadvantage(),
        protection: ({ damage }) => through && isAtTheHead(damage.attack) && pastArmor(),
      },
    ),
  );

export const undeadFortitude = trait(
  'Undead Fortitude',
  'Unless the hit is critical or aimed at the head, a Constitution save against the damage keeps it at 1 hit point.',
  {
    atZero({ play, self, feature, damage, taken }) {
      if (damage.critical || isAtTheHead(damage.attack)) return false;
      if (!rollSave(play, self, { ability: 'con', dc: taken, cause: feature.name }).success) return false;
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
