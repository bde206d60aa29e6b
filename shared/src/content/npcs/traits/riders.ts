import { has } from '../../../engine/features/hooks.ts';
import { bonus, extraDice } from '../../../engine/modifiers.ts';
import { show, words } from '../../../engine/narration.ts';
import { statBlockOf } from '../../../engine/world.ts';
import { type Condition, type DamageType, idOf, PAST_ANY_ARMOR, titleOf } from '../../../model/index.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { inflict, removeEffects } from '../../../rules/creatures/effects.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { rollDamage, takeDamage } from '../../../rules/harm/damage.ts';
import { hasMoved } from '../../../rules/movement/budget.ts';
import { push } from '../../../rules/movement/walking.ts';
import { rollCheck, rollSave } from '../../../rules/rolls/checks.ts';
import { isTurnOf } from '../../../rules/turns/encounter.ts';
import { afterAttack, markForTurn, rollHarm, saveOr, untilShakenOff } from '../../common/steps.ts';
import { effect, figured, leftToGm, type Trait, trait } from './define.ts';

export const plus = (dice: string, type: DamageType): Trait =>
  figured(
    [dice],
    trait(`Extra ${titleOf(type)}`, `A hit adds ${dice} ${type} damage.`, { damage: () => extraDice(dice, type) }),
  );

export const knocksDown = (dc: number): Trait =>
  figured(
    [dc],
    trait('Knockdown', `Whoever is hit falls Prone, but for a DC ${dc} Strength save.`, {
      onHit: (it) => saveOr(it.play, it, it.target, { ability: 'str', dc }, { feature: 'prone' }),
    }),
  );

export const knocksBack = trait(
  'Knockback',
  'Whoever is hit flies back 10 ft and lands Prone, but for a DC 15 Strength save.',
  {
    onHit({ play, self, feature, target }) {
      if (target.now.status === 'dead') return;
      if (rollSave(play, target, { ability: 'str', dc: 15, against: 'prone', cause: feature.name }).success) return;
      push(play, target, self, 10);
      inflict(play, target, { feature: 'prone' });
    },
  },
);

export const sickens = (dc: number): Trait =>
  figured(
    [dc],
    trait('Sickening', `Whoever is hit is Sickened through its next turn, but for a DC ${dc} Constitution save.`, {
      onHit: (it) =>
        saveOr(it.play, it, it.target, { ability: 'con', dc }, { feature: 'sickened', ends: endOfNextTurn(it.target) }),
    }),
  );

export const poisons = (dc: number, dice: string): Trait =>
  figured(
    [dc, dice],
    trait('Poison', `A hit adds ${dice} poison damage, halved by a DC ${dc} Constitution save.`, {
      addsToHit: (it) =>
        rollHarm(it.play, it, it.target, { dice, type: 'poison' }, { save: { ability: 'con', dc, poison: true } })
          .parts,
    }),
  );

export function envenoms(dc: number, dice: string): Trait {
  const save = { ability: 'con', dc, poison: true } as const;
  const poisoned = figured(
    [dice],
    effect('Poisoned', `Sickened, and takes ${dice} poison damage as each of its turns starts.`, {
      obvious: true,
      implies: (): { condition: Condition } => ({ condition: 'sickened' }),
      onTurnStart: ({ play, self }) =>
        takeDamage(play, self, { parts: rollDamage(play, self, dice, 'poison', 'Poisoned') }),
    }),
  );
  return figured(
    [dc, dice],
    trait(
      'Venom',
      `A DC ${dc} Constitution save, or Sickened and ${dice} poison damage a turn for a minute; a later save ends it.`,
      {
        brings: [poisoned],
        // A second bite renews the venom, whichever bug it came from.
        onHit: (it) =>
          saveOr(it.play, it, it.target, save, { ...untilShakenOff(poisoned.id, it.target, save), source: undefined }),
      },
    ),
  );
}

export const onlyProne = trait('Underfoot', 'Only against a Prone target.', {
  restrict: ({ attack: { target, weapon } }) =>
    !(target && has(target, 'prone')) && `The ${weapon.name} attack takes a Prone target.`,
});

export const passesThrough = trait('Ignores Cover and Armor', 'Neither cover nor armor is any help against it.', {
  penetration: () => bonus(PAST_ANY_ARMOR),
});

const holdingStill = effect('Holding Still', 'Cannot move on the turn of its shot.', { forbids: ['move'] });

export const fromStandstill = trait('Steady Shot', 'Never on a turn in which it moves.', {
  brings: [holdingStill],
  restrict: ({ self, attack }) =>
    isTurnOf(self) &&
    hasMoved(self) &&
    `${self.name} has moved this turn, and so cannot fire the ${attack.weapon.name}.`,
  ...afterAttack(({ play, self }) => markForTurn(play, self, holdingStill.id, undefined)),
});

const NET_DC = 15;

const netted = effect('Netted', `Restrained, until an action and a DC ${NET_DC} Strength check tear it free.`, {
  obvious: true,
  implies: (): { condition: Condition } => ({ condition: 'restrained' }),
  use: {
    cost: 'action',
    run({ play, self, feature }) {
      if (rollCheck(play, self, { ability: 'str' }, NET_DC, words`${self} strains at the net`).success)
        removeEffects(play, self, feature.id);
    },
  },
});

export const nets = leftToGm(
  'Metal Net',
  `Whoever is hit is Restrained, until a DC ${NET_DC} Strength check as an action. The GM counts the 25 slashing damage that also cuts the net.`,
  { brings: [netted], onHit: ({ play, target }) => inflict(play, target, { feature: netted.id }) },
);

function disease(name: string, dc: number, strikes: 'person' | 'anyone'): Trait {
  return leftToGm(
    name,
    `Exposes ${strikes === 'person' ? 'a person' : 'the target'} to a DC ${dc} disease, which the GM runs.`,
    {
      onHit({ play, target }) {
        if (strikes === 'person' && (statBlockOf(target)?.type ?? 'person') !== 'person') return;
        const { text } = words`${name}: ${target} is exposed. A DC ${dc} Constitution save avoids infection.`;
        show(play, [target], { is: 'line', text, exposure: { target: target.id, peril: idOf(name) } }, null);
      },
    },
  );
}

export const zombieVirus = disease('Zombie Virus', 20, 'anyone');

export const lycanthropy = disease('Lycanthropy', 15, 'person');

export const terrify = trait(
  'Terrify',
  'Once between rests, whoever it hits is Frightened through its next turn, but for a DC 12 Wisdom save.',
  {
    optional: true,
    uses: { count: 1, per: 'short-rest' },
    onHit({ play, target, ...bearer }) {
      if (target.now.status === 'up' && offer(play, bearer, `Try to scare ${target.name}?`))
        saveOr(
          play,
          bearer,
          target,
          { ability: 'wis', dc: 12 },
          { feature: 'frightened', ends: endOfNextTurn(target) },
        );
    },
  },
);
