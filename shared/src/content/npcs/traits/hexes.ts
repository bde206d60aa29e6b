import type { Bearer } from '../../../engine/features/feature.ts';
import { tell, words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { type Condition, titleOf } from '../../../model/index.ts';
import { endOfNextTurn, startOfNextTurn } from '../../../rules/creatures/durations.ts';
import { inflict } from '../../../rules/creatures/effects.ts';
import { unless } from '../../../rules/rule.ts';
import { visibilityOf } from '../../../rules/sight/sight.ts';
import { isWithinReach } from '../../../rules/space/cover.ts';
import { areAllies, cannotPick, sceneOf, spaceOf } from '../../../rules/space/scene.ts';
import {
  ANY_DISTANCE,
  cannotPickInSight,
  harm,
  type Resisted,
  saveOr,
  saveText,
  untilShakenOff,
} from '../../common/steps.ts';
import { type Trait, trait } from './define.ts';

const hex = (name: string, save: Resisted, condition: Condition): Trait =>
  trait(
    name,
    `A bonus action: an enemy seen within 60 ft makes a ${saveText(save)}, or is ${titleOf(condition)} for a minute; a later save ends it.`,
    {
      uses: { recharge: 6 },
      use: {
        cost: 'bonus',
        target: { is: 'creature', range: 60 },
        check: cannotPickInSight,
        run: ({ play, target, ...bearer }) =>
          void (target && saveOr(play, bearer, target, save, untilShakenOff(condition, target, save))),
      },
    },
  );

export const blindingDarkness = hex('Blinding Darkness', { ability: 'con', dc: 13 }, 'blinded');

export const descentIntoMadness = hex('Descent Into Madness', { ability: 'wis', dc: 13 }, 'frightened');

export const spotlight = trait(
  'Spotlight',
  'An action: an enemy in the dark within 30 ft makes a DC 11 Wisdom save, or is Blinded through the guard’s next turn.',
  {
    use: {
      cost: 'action',
      target: { is: 'creature', range: 30 },
      check: ({ self, target }) =>
        cannotPick(self, target) ?? (target && unless(isWithinReach(self, target, 30), 'A wall is in the way.')),
      run({ play, target, ...bearer }) {
        const { self } = bearer;
        if (!target) return;
        if (visibilityOf(self, spaceOf(target)) === 'good' || sceneOf(self).haze)
          tell(play, words`In this light it does nothing to ${target}.`);
        else
          saveOr(play, bearer, target, { ability: 'wis', dc: 11 }, { feature: 'blinded', ends: endOfNextTurn(self) });
      },
    },
  },
);

export const psychicScream = trait(
  'Psychic Scream',
  'An action: one enemy takes 6d6 psychic and is Sickened through its next turn. A DC 20 Intelligence save leaves only half the damage.',
  {
    use: {
      cost: 'action',
      target: { is: 'creature', range: ANY_DISTANCE },
      check: ({ self, target }) => cannotPick(self, target),
      run({ play, target, ...bearer }) {
        if (
          target &&
          harm(play, bearer, target, { dice: '6d6', type: 'psychic' }, { save: { ability: 'int', dc: 20 } })
        )
          inflict(play, target, { feature: 'sickened', cause: bearer.feature.name, ends: endOfNextTurn(target) });
      },
    },
  },
);

/** Whether that step brought an enemy within so many feet. */
export const cameWithin = (
  { self, mover, feetBefore }: { self: Combatant; mover: Combatant; feetBefore: number },
  feet: number,
): boolean => feetBefore > feet && isEnemyWithin(self, mover, feet);

const isEnemyWithin = (self: Combatant, other: Combatant, feet: number): boolean =>
  !areAllies(self, other) && isWithinReach(self, other, feet);

function miasma(
  name: string,
  feet: number,
  outcome: string,
  afflict: (play: Play, bearer: Bearer, enemy: Combatant) => unknown,
): Trait {
  return trait(name, `An enemy that comes within ${feet} ft, or starts a turn there, ${outcome}`, {
    onOtherStep: (it) => cameWithin(it, feet) && afflict(it.play, it, it.mover),
    onOtherTurnStart: (it) => isEnemyWithin(it.self, it.who, feet) && afflict(it.play, it, it.who),
  });
}

export const smellOfDeath = miasma(
  'Smell of Death',
  5,
  'makes a DC 12 Constitution save, or is Sickened until its next turn.',
  (play, bearer, enemy) =>
    saveOr(play, bearer, enemy, { ability: 'con', dc: 12 }, { feature: 'sickened', ends: startOfNextTurn(enemy) }),
);

export const realityWarpingAura = miasma(
  'Reality Warping Aura',
  15,
  'makes a DC 14 Wisdom save, or takes 2d6 psychic and is Distracted until its next turn.',
  (play, bearer, enemy) =>
    saveOr(play, bearer, enemy, { ability: 'wis', dc: 14 }, { feature: 'distracted', ends: startOfNextTurn(enemy) }) &&
    harm(play, bearer, enemy, { dice: '2d6', type: 'psychic' }),
);
