/** The Grease Monkey's tricks and gambits. */

import type { Activation } from '../../../../engine/features/activation.ts';
import { bonus } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import { type Combatant, maybeCombatant } from '../../../../engine/world.ts';
import { VEHICLE_CONDITIONS } from '../../../../model/index.ts';
import { addEffect, levelOf } from '../../../../rules/creatures/effects.ts';
import { grantTempHp, heal } from '../../../../rules/harm/healing.ts';
import { type Refusal, unless } from '../../../../rules/rule.ts';
import { needsMap } from '../../../../rules/space/battlefield.ts';
import { blockOf, drivenBy, helmOf, isBuilt, isVehicle, vehiclesIn } from '../../../../rules/vehicles/crew.ts';
import { conditionName, isTotaled, mobilityOf, setLevel } from '../../../../rules/vehicles/state.ts';
import { unmark } from '../../../common/steps.ts';
import { effect } from '../../../npcs/traits/define.ts';
import { drive } from './riders.ts';
import { gambit, SLOTS } from './slots.ts';

const TOUCH: Activation['target'] = { is: 'creature', range: 5 };

const needsVehicle = (target: Combatant | undefined): Refusal =>
  unless(target && isVehicle(target) && !isTotaled(target), 'Choose a vehicle that still runs.');

const fuelInjection = gambit(
  'Fuel Injection',
  0,
  'An action: a motor vehicle that it touches goes its Mobility straight ahead.',
  {
    use: {
      cost: 'action',
      target: TOUCH,
      check: ({ self, target }) =>
        needsVehicle(target) ??
        needsMap(self) ??
        (target &&
          unless(!isBuilt(target, 'muscle-powered') && !isBuilt(target, 'gliding'), `${target.name} has no motor.`)),
      run({ play, target }) {
        if (!target) return;
        const angle = (helmOf(target).facing * Math.PI) / 4;
        drive(play, target, [Math.sin(angle), -Math.cos(angle)], mobilityOf(blockOf(target)), 'surges');
      },
    },
  },
);

const PATCH = 10;

const patch = gambit(
  'Patch',
  0,
  `An action: ${PATCH} temporary hit points for whoever it touches. It has the scrap for one between rests.`,
  {
    uses: { count: 1, per: 'short-rest' },
    use: {
      cost: 'action',
      target: { ...TOUCH, orSelf: true },
      check: ({ target }) => unless(target?.now.status !== 'dead', 'The dead are past patching.'),
      run: ({ play, self, target = self }) => grantTempHp(play, target, PATCH),
    },
  },
);

const freshCoat = gambit(
  'Fresh Coat of Paint',
  1,
  'An action: a vehicle that it touches loses one condition, and regains 1d6 hit points.',
  {
    use: {
      cost: 'action',
      target: TOUCH,
      check: ({ target }) => needsVehicle(target),
      run({ play, self, feature, target }) {
        if (!target) return;
        const worst = VEHICLE_CONDITIONS.toSorted((a, b) => levelOf(target, b) - levelOf(target, a))[0];
        if (worst && levelOf(target, worst) > 0) {
          tell(play, words`${target} is rid of ${conditionName(worst, levelOf(target, worst))}.`);
          setLevel(play, target, worst, 0);
        }
        if (blockOf(target).hull) heal(play, target, play.roll(self, feature.name, 6).faces[0] ?? 0);
      },
    },
  },
);

const talkedUp = effect('Machinehead', 'Mobility +10 ft, while whoever coaches its driver is up.', {
  id: 'gambit-machinehead-effect',
  obvious: true,
  speed: ({ self, effect: held }) => maybeCombatant(self.world, held?.source)?.now.status === 'up' && bonus(10),
});

const machinehead = gambit(
  'Machinehead',
  2,
  'An action: the vehicle of one driver within 25 ft gains 10 ft of Mobility, while it keeps coaching.',
  {
    brings: [talkedUp],
    use: {
      cost: 'action',
      target: { is: 'creature', range: 25, orSelf: true },
      check: ({ self, target = self }) => unless(drivenBy(target), `${target.name} is not driving.`),
      run({ play, self, target = self }) {
        for (const vehicle of vehiclesIn(play, self.now.scene)) unmark(play, vehicle, talkedUp.id, self);
        const vehicle = drivenBy(target);
        if (vehicle) addEffect(play, vehicle, { feature: talkedUp.id, source: self.id });
      },
    },
  },
);

const tinker = gambit(
  'Tinker',
  3,
  'An action: for 10 minutes, one cheap thing does the work of another. The GM says how.',
  {
    automated: false,
    use: { cost: 'action', run: () => undefined },
  },
);

export const PATCHING = [fuelInjection, patch, freshCoat, machinehead, tinker];

export const GREASE_MONKEY_TRICKS = [...SLOTS.slice(0, 1), ...PATCHING];
