import type { Attack } from '../../../engine/features/facts.ts';
import type { Bearer } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { extraDice } from '../../../engine/modifiers.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { feetBetween, spaceAt } from '../../../geometry/grid.ts';
import { distanceTo } from '../../../geometry/segments.ts';
import { type Id, type Square, titleOf } from '../../../model/index.ts';
import { cannotStrike } from '../../../rules/attacks/attack-action.ts';
import { planAttack } from '../../../rules/attacks/plan.ts';
import { strike } from '../../../rules/attacks/strike.ts';
import { offer } from '../../../rules/creatures/uses.ts';
import { weaponsOf } from '../../../rules/gear/gear.ts';
import { measureOf, spaceOf } from '../../../rules/space/scene.ts';
import { cannot, spend } from '../../../rules/turns/economy.ts';
import { isTurnOf } from '../../../rules/turns/encounter.ts';
import { hasMarked, markForTurn, saveOr } from '../../common/steps.ts';
import { effect, figured, type Trait, trait } from './define.ts';

const RUN_UP = 20;

/** In squares. A straight run at a slant wobbles from square to square, by less than this. */
const WOBBLE = 0.7;

/** Whether its latest steps were a straight run that closed on the target by the whole run-up. */
export function isCharging({ attacker, target, weapon }: Attack, attackId: Id): boolean {
  if (!target || weapon.id !== attackId || !isTurnOf(attacker)) return false;
  const { at, spent } = attacker.now;
  if (spent.approach) return spent.approach.toward === target.id && spent.approach.feet >= RUN_UP;
  const measure = measureOf(attacker.world);
  const gap = (from: Square): number => feetBetween({ ...spaceOf(attacker), at: from }, spaceOf(target), measure);
  return spent.trail.some(
    (from, index) =>
      feetBetween(spaceAt(from), spaceAt(at), measure) >= RUN_UP &&
      gap(from) - gap(at) >= RUN_UP &&
      spent.trail.slice(index).every((square) => distanceTo({ from, to: at }, square) <= WOBBLE),
  );
}

const bowlOver = (play: Play, bearer: Bearer, target: Combatant, dc: number): boolean =>
  saveOr(play, bearer, target, { ability: 'str', dc }, { feature: 'prone' });

const afterRun = (attackId: Id, dc: number): string =>
  `After a straight ${RUN_UP} ft run, its ${titleOf(attackId)} knocks Prone, but for a DC ${dc} Strength save`;

export const charge = (attackId: Id, dc: number, dice: string, name = 'Charge'): Trait =>
  figured(
    [attackId, dc, dice],
    trait(name, `${afterRun(attackId, dc)}, and adds ${dice} damage.`, {
      damage: ({ attack }) => isCharging(attack, attackId) && extraDice(dice),
      onHit: (it) => isCharging(it.attack, attackId) && bowlOver(it.play, it, it.target, dc),
    }),
  );

const runDown = effect('Ran Down', 'Has hit this creature after a straight run this turn.');

const bowlingOver = (name: string, attackId: Id, dc: number, finisher: Id): Trait =>
  figured(
    [attackId, dc],
    trait(
      name,
      `${afterRun(attackId, dc)}. A Prone target is then open to a ${titleOf(finisher)}, as a bonus action.`,
      {
        optional: true,
        brings: [runDown],
        grantsAttack: ({ self, gear, target }) =>
          gear === finisher && hasMarked(self, runDown.id, target) && target && has(target, 'prone') && 'bonus',
        onHit({ play, attack, target, ...bearer }) {
          if (!isCharging(attack, attackId)) return;
          const { self } = bearer;
          bowlOver(play, bearer, target, dc);
          markForTurn(play, self, runDown.id, target);
          const declared = { target: target.id, with: finisher, timing: 'extra' } as const;
          const isOpen =
            has(target, 'prone') &&
            !cannot(self, 'bonus') &&
            weaponsOf(self).some(({ gear }) => gear.id === finisher) &&
            !cannotStrike(planAttack(self, declared), true);
          if (!isOpen || !offer(play, bearer, `${titleOf(finisher)} ${target.name} as a bonus action?`)) return;
          spend(play, self, 'bonus');
          strike(play, self, declared);
        },
      },
    ),
  );

export const pounce = (attackId: Id, dc: number): Trait => bowlingOver('Pounce', attackId, dc, 'bite');

export const tramplingCharge = (dc: number): Trait => bowlingOver('Trampling Charge', 'gore', dc, 'stomp');
