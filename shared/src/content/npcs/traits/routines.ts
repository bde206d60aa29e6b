import type { Bearer } from '../../../engine/features/feature.ts';
import { type Combatant, maybeCombatant, statBlockOf } from '../../../engine/world.ts';
import { counted } from '../../../model/index.ts';
import { unless } from '../../../rules/rule.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { giveTurn } from '../../../rules/turns/combat.ts';
import { cannot, onlyInCombat, spend } from '../../../rules/turns/economy.ts';
import { turnIn } from '../../../rules/turns/encounter.ts';
import { afterAttack, hasMarked, isInAttackAction, markForTurn } from '../../common/steps.ts';
import { borrowed, effect, figured, type Trait, trait } from './define.ts';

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
        return unless(fits, `${self.name}’s bonus attack is not made with the ${name}.`);
      },
      furtherAttackCost: ({ self }) => attacksMade(self) === count && 'bonus',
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

export const unnaturalSpeed = trait('Unnatural Speed', 'Two turns a round, each with its own initiative.', {
  turnsPerRound: 2,
});

export const acceleratedTimeFrame = trait(
  'Accelerated Time Frame',
  'Three turns a round, each with its own initiative.',
  { turnsPerRound: 3 },
);

/** The ally whose turn it is. */
function operatorOf(machine: Combatant): Combatant | undefined {
  const acting = maybeCombatant(machine.world, turnIn(machine.world, machine.now.scene));
  return acting && acting !== machine && areAllies(acting, machine) ? acting : undefined;
}

export const remoteControlled = trait(
  'Remote-Controlled',
  'Has no initiative. Used on its operator’s turn, this spends the operator’s action and gives it a turn.',
  {
    slotless: true,
    forbids: ['reaction'],
    use: {
      cost: 'free',
      anyTime: true,
      check({ self }) {
        const operator = operatorOf(self);
        return (
          onlyInCombat(self) ??
          (operator ? cannot(operator, 'action') : `${self.name} acts only on its operator’s turn.`)
        );
      },
      run({ play, self }) {
        const operator = operatorOf(self);
        if (operator) spend(play, operator, 'action');
        giveTurn(play, self);
      },
    },
  },
);
