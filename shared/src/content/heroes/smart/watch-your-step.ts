import { sum } from '../../../engine/dice.ts';
import type { Activation, Aimed } from '../../../engine/features/activation.ts';
import type { Bearer, Feature } from '../../../engine/features/feature.ts';
import { has } from '../../../engine/features/hooks.ts';
import { words } from '../../../engine/narration.ts';
import type { Play } from '../../../engine/play.ts';
import type { Combatant } from '../../../engine/world.ts';
import { spaceAt } from '../../../geometry/grid.ts';
import { hazardOf, layZone } from '../../../rules/areas/zones.ts';
import { earn } from '../../../rules/chase/points.ts';
import { areRivals, isRunning } from '../../../rules/chase/record.ts';
import { forMinutes } from '../../../rules/creatures/durations.ts';
import { isAloft } from '../../../rules/movement/modes.ts';
import { unless } from '../../../rules/rule.ts';
import { seesPlace } from '../../../rules/sight/sight.ts';
import { battlefieldOf } from '../../../rules/space/battlefield.ts';
import { areAllies } from '../../../rules/space/scene.ts';
import { cannot } from '../../../rules/turns/economy.ts';
import { blockOf, drivenBy, driverOf, isVehicle, vehicleOf } from '../../../rules/vehicles/crew.ts';
import { ANY_DISTANCE, saveOr, saveText } from '../../common/steps.ts';
import { effect } from '../define.ts';
import { cannotPlace, caughtIn, squareOf } from './aiming.ts';
import { menu, plan, planSave, resistsPlan } from './plans.ts';

function slip(play: Play, self: Combatant, who: Combatant): void {
  if (has(who, 'prone') || isAloft(who) || isVehicle(who) || vehicleOf(who)) return;
  saveOr(play, { self, feature: watchYourStep }, who, planSave(self, 'dex'), { feature: 'prone' });
}

const slick = (id: string, sparesAllies: boolean): Feature =>
  effect('Slick Ground', 'Difficult. Whoever enters it or ends a turn on it makes a Dexterity save or falls Prone.', {
    id,
    zone: { difficult: true, atTurnEnd: true, sparesAllies, affect: ({ play, self, who }) => slip(play, self, who) },
  });

const [slickForAll, slickForFoes] = [slick('slick-ground', false), slick('slick-ground-for-foes', true)];

const onTheGround = ({ self }: Bearer, level: number): Omit<Activation, 'cost'> => ({
  target: { is: 'square', range: level >= 9 ? ANY_DISTANCE : 60 },
  menus: level >= 5 ? [menu('Size, from the top left square', ['10 ft square', '20 ft square'])] : [],
  check: (at) =>
    cannotPlace(at) ??
    unless(
      level < 9 || isWithin(at, 60) || seesPlace(self, { ...spaceAt(squareOf(at)), prone: false }),
      `${self.name} cannot see that spot.`,
    ),
  run(at) {
    const { play, choices } = at;
    const { scene } = self.now;
    const zone = {
      scene,
      feature: (level >= 5 ? slickForFoes : slickForAll).id,
      source: self.id,
      centre: squareOf(at),
      radius: choices.includes('20-ft-square') ? 10 : 5,
      square: true,
      ends: forMinutes(self, 1),
    };
    const hazard = { ...hazardOf(play, zone), name: at.feature.name };
    const stakes = `A ${saveText(planSave(self, 'dex'))} avoids falling Prone.`;
    const caught = caughtIn(play, self, hazard, stakes, (who) => level >= 5 && areAllies(self, who));
    layZone(play, zone);
    for (const who of caught) slip(play, self, who);
  },
});

const isWithin = (at: Bearer & Aimed, feet: number): boolean =>
  battlefieldOf(at.self).feet(at.self, spaceAt(squareOf(at))) <= feet;

const vehicleBehind = (target: Combatant): Combatant | undefined => (isVehicle(target) ? target : drivenBy(target));

/** A driver counts as two runners, both toward the limit and in points. */
const worthOf = (target: Combatant): number => (vehicleBehind(target) ? 2 : 1);

function isOnTheRoad(target: Combatant): boolean {
  const vehicle = vehicleBehind(target);
  return vehicle ? blockOf(vehicle).domain === 'land' : !vehicleOf(target);
}

function inAChase(bearer: Bearer, level: number): Omit<Activation, 'cost'> {
  const { self } = bearer;
  const count = level >= 5 ? 4 : 2;
  return {
    target: { is: 'creature', range: ANY_DISTANCE, count },
    check: ({ targets }) =>
      unless(
        targets.every((one) => areRivals(self, one) && isOnTheRoad(one)),
        'Choose opponents on foot, or the drivers of land vehicles.',
      ) ?? unless(sum(targets.map(worthOf)) <= count, `It takes ${count} runners at most, and a driver counts as two.`),
    run({ play, targets }) {
      const victims = new Set(targets.flatMap((one) => (isVehicle(one) ? (driverOf(one) ?? []) : one)));
      for (const who of victims)
        if (!resistsPlan(play, bearer, who, 'dex')) earn(play, self, worthOf(who), words`${who} skids`);
    },
  };
}

export const watchYourStep: Feature = plan(
  'Watch Your Step',
  'A 10-ft square within 60 ft is slick for a minute: difficult, and a Dexterity save or Prone. In a chase, two runners or a driver save or lose ground. Level 5: twice as much, and allies are safe. Level 9: anywhere in sight, as a bonus action.',
  {
    brings: [slickForAll, slickForFoes],
    enact: ({ level, self, feature }) => ({
      cost: level >= 9 ? quickest(self) : 'action',
      orAction: true,
      ...(isRunning(self) ? inAChase : onTheGround)({ self, feature }, level),
    }),
  },
);

const quickest = (who: Combatant): Activation['cost'] =>
  cannot(who, 'bonus') && !cannot(who, 'action') ? 'action' : 'bonus';
