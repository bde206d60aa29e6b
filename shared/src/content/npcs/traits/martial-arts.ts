import { advantage, extraDice } from '../../../engine/modifiers.ts';
import { show } from '../../../engine/narration.ts';
import { planDamage } from '../../../rules/attacks/damage-plan.ts';
import { planAttack } from '../../../rules/attacks/plan.ts';
import { SPECIAL } from '../../../rules/attacks/routines.ts';
import { endOfNextTurn } from '../../../rules/creatures/durations.ts';
import { inflict } from '../../../rules/creatures/effects.ts';
import { UNARMED } from '../../../rules/gear/gear.ts';
import { rollLots, takeDamage } from '../../../rules/harm/damage.ts';
import { push } from '../../../rules/movement/walking.ts';
import { rollSave } from '../../../rules/rolls/checks.ts';
import { unless } from '../../../rules/rule.ts';
import { choose, hasMarked, isInAttackAction, markForTurn, saveOr } from '../../common/steps.ts';
import { borrowed, effect, figured, type Trait, trait } from './define.ts';
import { notHolding } from './holds.ts';

const landed = effect('Landed a Blow', 'Has hit this creature this turn.');

export const oneTwoPunch = trait(
  'One Two Punch',
  'Two unarmed strikes. After a hit, the second has advantage on that target.',
  {
    brings: [landed],
    attack: ({ self, attack }) => isInAttackAction(attack) && hasMarked(self, landed.id, attack.target) && advantage(),
    onHit: ({ play, self, attack, target }) => isInAttackAction(attack) && markForTurn(play, self, landed.id, target),
  },
);

export const submission = borrowed(
  'Submission',
  'Two tries at a grapple. In place of either, an unarmed strike that cannot miss someone it holds.',
  {
    use: {
      cost: 'action',
      asAttack: true,
      target: { is: 'creature', range: 5 },
      check: (use) =>
        notHolding(use) ??
        unless(
          use.self.now.spent.attacks.every((attack) => attack === SPECIAL),
          `${use.self.name} has begun another attack.`,
        ),
      run({ play, self, target }) {
        if (!target) return;
        const { attack, pv } = planAttack(self, { target: target.id, with: UNARMED });
        const { lots, terms } = planDamage(attack, 'normal');
        const { parts, card } = rollLots(play, self, lots, terms);
        show(play, [self], card);
        takeDamage(play, target, { parts, pv: pv.total, source: self, attack });
      },
    },
  },
);

export const firstCut = (dice: string): Trait =>
  figured(
    [dice],
    trait('First Cut', `Its first hit on each target in a turn adds ${dice} damage.`, {
      brings: [landed],
      damage: ({ self, attack }) => !hasMarked(self, landed.id, attack.target) && extraDice(dice),
      onHit: ({ play, self, target }) => markForTurn(play, self, landed.id, target),
    }),
  );

const reeling = effect('Reeling', 'Takes no reactions.', { obvious: true, forbids: ['reaction'] });

const TECHNIQUE_DC = 17;

const TECHNIQUES = [
  { id: 'trip', label: 'Knock Prone' },
  { id: 'shove', label: 'Push 15 ft' },
  { id: 'daze', label: 'Deny reactions' },
] as const;

export const technique = trait(
  'Technique',
  `A hit can also trip (Dexterity save), push 15 ft (Strength save), both at DC ${TECHNIQUE_DC}, or deny reactions through its next turn.`,
  {
    optional: true,
    brings: [reeling],
    onHit({ play, target, ...bearer }) {
      if (target.now.status === 'dead') return;
      const { self, feature } = bearer;
      const chosen = choose(play, bearer, `What else does the blow do to ${target.name}?`, TECHNIQUES)?.id;
      if (chosen === 'trip') saveOr(play, bearer, target, { ability: 'dex', dc: TECHNIQUE_DC }, { feature: 'prone' });
      if (chosen === 'daze') inflict(play, target, { feature: reeling.id, ends: endOfNextTurn(self) });
      if (
        chosen === 'shove' &&
        !rollSave(play, target, { ability: 'str', dc: TECHNIQUE_DC, cause: feature.name }).success
      )
        push(play, target, self, 15);
    },
  },
);
