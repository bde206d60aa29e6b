import type { Activation, Bearer } from '../../../engine/feature.ts';
import { type Combatant, statBlockOf } from '../../../engine/world.ts';
import { counted } from '../../../model/index.ts';
import { attackCost, countAttack, SPECIAL } from '../../../rules/attacks/attack-action.ts';
import { unless } from '../../../rules/rule.ts';
import { cannot, onlyInCombat, spend } from '../../../rules/turns/economy.ts';
import { borrowed, effect, figured, leftToGm, type Trait, trait } from './define.ts';
import { afterAttack, hasMarked, isInAttackAction, markForTurn } from './steps.ts';

export const attacksMade = (who: Combatant): number => who.now.spent.attacks.length;

/** A stat block's `multiattack` lists every attack. This makes those after the first few cost the bonus action. */
export const bonusAttackAfter = (count: number): Trait =>
  figured(
    ['after', count],
    trait('Bonus Attack', `Its Multiattack goes past ${counted(count, 'attack')} only with its bonus action.`, {
      restrict({ self, attack }) {
        const made = attacksMade(self);
        if (!isInAttackAction(attack) || made < count) return false;
        const { id, name, kind } = attack.weapon;
        const slots = statBlockOf(self)?.multiattack?.flatMap((routine) => routine[made] ?? []) ?? [];
        const fits = slots.some((option) => ['any', id, kind].includes(option));
        return (
          unless(fits, `${self.name}’s bonus attack is not made with the ${name}.`) ??
          (made === count && cannot(self, 'bonus'))
        );
      },
      ...afterAttack(
        ({ play, self, attack }) => isInAttackAction(attack) && attacksMade(self) > count && spend(play, self, 'bonus'),
      ),
    }),
  );

export const freeHandAttack = trait('Free Hand', 'No third attack while it grips a weapon in both hands.', {
  restrict: ({ self, attack }) =>
    isInAttackAction(attack) &&
    attacksMade(self) === 2 &&
    self.now.gear.some(({ hands }) => hands === 2) &&
    `${self.name} has both hands on a weapon, and so no third attack.`,
});

const attacked = effect('Already Attacked', 'Has attacked this creature this turn.');

export const separateTargets = trait('Separate Targets', 'The two attacks of its Multiattack take different targets.', {
  brings: [attacked],
  restrict: ({ self, attack }) =>
    isInAttackAction(attack) &&
    hasMarked(self, attacked.id, attack.target) &&
    `${self.name}’s second attack needs another target.`,
  ...afterAttack(
    ({ play, self, attack }) => isInAttackAction(attack) && markForTurn(play, self, attacked.id, attack.target),
  ),
});

/** An action that can also stand in for one attack of a Multiattack, as a grapple can. */
export const inPlaceOfAttack = ({ target, check, run }: Omit<Activation, 'cost'>): Activation => ({
  cost: 'free',
  target,
  check: (use) => cannot(use.self, attackCost(use.self, SPECIAL)) ?? check?.(use),
  run(use) {
    spend(use.play, use.self, attackCost(use.self, SPECIAL));
    countAttack(use.play, use.self, SPECIAL);
    run(use);
  },
});

export const extremeEffort = trait('Extreme Effort', 'Once between rests, a second action on its turn.', {
  uses: { count: 1, per: 'short-rest' },
  use: {
    cost: 'free',
    check: ({ self }: Bearer) =>
      onlyInCombat(self) ?? unless(self.now.spent.action, `${self.name} has an action left. Use that one first.`),
    run: ({ play, self }) => play.change(self, (it) => Object.assign(it.spent, { action: false, attacks: [] })),
  },
});

export const quickness = borrowed('Quickness', 'Dashes or disengages as a bonus action.', {
  quick: ['dash', 'disengage'],
});

export const grenadier = leftToGm('Grenadier', 'One attack of its Multiattack can be a grenade, which the GM allows.');

export const coveringFire = leftToGm(
  'Covering Fire',
  'One attack of its Multiattack can be suppressive fire, which the GM allows.',
);

export const unnaturalSpeed = leftToGm('Unnatural Speed', 'Two turns a round, each with its own initiative.');

export const acceleratedTimeFrame = leftToGm(
  'Accelerated Time Frame',
  'Three turns a round, each with its own initiative.',
);

export const remoteControlled = leftToGm(
  'Remote-Controlled',
  'Has no initiative. It gets a turn only when its operator spends an action on it.',
);
