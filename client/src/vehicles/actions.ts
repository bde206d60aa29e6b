import {
  type Combatant,
  costOf,
  DC_RANGE,
  drivenBy,
  driverOf,
  FEET_IN_TURN,
  hasDriver,
  hasWindows,
  helmOf,
  isHangingOn,
  isMounted,
  isMoving,
  needsRepair,
  previewStunt,
  REPAIR_DCS,
  resisterOf,
  rollingUnder,
  STUNT_DCS,
  takesLeap,
  titleOf,
  topSpeedOf,
  VEHICLE_CONDITIONS,
  VEHICLE_SPEEDS,
  vehicleOf,
  vehiclesIn,
  weaponsOf,
} from '@setpiece/shared';
import { order } from '../battle/store.ts';
import { type Acting, type Action, aimed, by, direct, type Entry, group } from '../hud/actions/action.ts';
import { attackWith } from '../hud/actions/attacks.ts';
import { ask } from '../hud/actions/Words.tsx';
import { percent } from '../hud/aim/odds.ts';
import { MANOEUVRE_NAMES, type ManoeuvreKind, manoeuvreCommand } from './manoeuvres.ts';
import { speedName } from './status.ts';

const DETAILS: Record<ManoeuvreKind, string> = {
  ram: 'Crash into a vehicle, a creature or the scenery',
  push: 'Make another vehicle risk a crash',
  speed: 'A contest, with the vehicles’ Strength',
  maneuver: 'A contest, with the vehicles’ Dexterity',
};

export function manoeuvre(acting: Acting, vehicle: Combatant, kind: ManoeuvreKind): Action {
  const cost = costOf(acting.actor, manoeuvreCommand(acting.actor, kind, vehicle.id));
  const refusal = isMoving(vehicle) ? undefined : `${vehicle.name} is not moving.`;
  return { ...aimed(acting, MANOEUVRE_NAMES[kind], cost, { is: 'manoeuvring', kind }, refusal), detail: DETAILS[kind] };
}

function stunts(acting: Acting): Action[] {
  const named = Object.entries(STUNT_DCS).map(([name, dc]) => {
    const { wins, botches } = previewStunt(acting.actor, dc).odds;
    const odds = `${percent(wins)} to pull it off, ${percent(botches)} to risk a crash`;
    return direct(acting, `${name}: DC ${dc}`, { do: 'stunt', dc }, odds);
  });
  const askForDc = (): void =>
    ask({
      title: 'Stunt',
      question: 'The DC that the GM has named',
      yes: 'Try it',
      field: { type: 'number', ...DC_RANGE },
      submit: (typed) => order(by(acting, { do: 'stunt', dc: Number(typed) })),
    });
  return [...named, { ...direct(acting, 'Another DC', { do: 'stunt', dc: STUNT_DCS.Easy }), perform: askForDc }];
}

/** One speed category up or down, if there is one. */
export function gearChange(acting: Acting, vehicle: Combatant, step: 1 | -1): Action[] {
  const now = helmOf(vehicle).speed;
  const speed = VEHICLE_SPEEDS[VEHICLE_SPEEDS.indexOf(now) + step];
  if (!speed || (step > 0 && now === topSpeedOf(vehicle))) return [];
  const label = speed === 'stopped' ? 'Stop' : step > 0 ? 'Faster' : 'Slower';
  const detail = speed === 'stopped' ? undefined : `${speedName(speed)}: ${FEET_IN_TURN[speed]} ft a turn`;
  return [direct(acting, label, { do: 'change-speed', speed }, detail)];
}

const HEADINGS = ['Up', 'Up and right', 'Right', 'Down and right', 'Down', 'Down and left', 'Left', 'Up and left'];

const driving = (acting: Acting, vehicle: Combatant): Entry[] => [
  ...gearChange(acting, vehicle, 1),
  ...gearChange(acting, vehicle, -1),
  ...(['ram', 'push', 'speed', 'maneuver'] as const).map((kind) => manoeuvre(acting, vehicle, kind)),
  ...group('Stunt', stunts(acting)),
  ...group(
    'Turn to face',
    acting.scene.mapless ? [] : HEADINGS.map((label, facing) => direct(acting, label, { do: 'steer', facing })),
  ),
];

export function takingTheWheel(acting: Acting, vehicle: Combatant): Action {
  const resister = resisterOf(acting.actor);
  const detail = resister
    ? `A contest with ${resister.name}, for one round at the wheel`
    : isMoving(vehicle)
      ? `Disadvantage to steer for a round${rollingUnder(vehicle) ? ', and it drops back' : ''}`
      : undefined;
  return direct(acting, 'Take the wheel', { do: 'take-wheel' }, detail);
}

export function gettingOut(acting: Acting, vehicle: Combatant): Action {
  const isFast = takesLeap(vehicle);
  const warning = isMoving(vehicle) && driverOf(vehicle) === acting.actor ? '. It rolls on with no driver' : '';
  const detail = `${isFast ? 'It will hurt' : 'Half your speed'}${warning}`;
  return direct(acting, isFast ? 'Jump out' : 'Get out', { do: 'get-out' }, detail);
}

export const mountedGuns = (acting: Acting): Action[] =>
  weaponsOf(acting.actor)
    .filter(({ gear }) => isMounted(gear.id) && !isHangingOn(acting.actor))
    .map((gun) => {
      const isEmpty = gun.gear.rounds === 0 && gun.item.reload;
      return isEmpty
        ? direct(acting, `Reload the ${gun.item.name}`, { do: 'reload', with: gun.gear.id })
        : attackWith(acting, gun);
    });

function riding(acting: Acting, vehicle: Combatant): Entry[] {
  const belted = !!acting.actor.now.aboard?.belted;
  const isRolling = !!rollingUnder(vehicle);
  const shut = !!helmOf(vehicle).windowsShut;
  const windows = direct(
    acting,
    'Windows shut',
    { do: 'wind-windows', shut: !shut },
    'Total cover both ways, until pierced',
  );
  return [
    ...(!drivenBy(acting.actor) ? [takingTheWheel(acting, vehicle)] : isRolling ? [] : driving(acting, vehicle)),
    ...mountedGuns(acting),
    { ...direct(acting, 'Belted in', { do: 'buckle', belted: !belted }, 'Less damage in a crash'), checked: belted },
    ...(hasWindows(vehicle) ? [{ ...windows, checked: shut }] : []),
    ...(isRolling ? [] : [gettingOut(acting, vehicle)]),
  ];
}

export const boardings = (acting: Acting): Action[] =>
  vehiclesIn(acting.world, acting.scene.id)
    .filter((vehicle) => vehicle !== vehicleOf(acting.actor) && !rollingUnder(vehicle))
    .flatMap((vehicle) =>
      (hasDriver(vehicle) ? [false] : [true, false]).map((drive) =>
        direct(
          acting,
          `${drive ? 'Drive' : 'Get into'} ${vehicle.name}`,
          { do: 'board', target: vehicle.id, drive },
          'Half your speed',
        ),
      ),
    );

const repairs = (acting: Acting): Action[] =>
  vehiclesIn(acting.world, acting.scene.id).flatMap((vehicle) =>
    VEHICLE_CONDITIONS.filter((condition) => needsRepair(vehicle, condition)).map((condition) =>
      direct(
        acting,
        `${vehicle.name}: ${titleOf(condition)}`,
        { do: 'repair', target: vehicle.id, condition },
        `Mechanics against DC ${REPAIR_DCS[condition]}`,
      ),
    ),
  );

/** All that it can do with the vehicles of its scene. */
export function vehicleEntries(acting: Acting): Entry[] {
  const vehicle = vehicleOf(acting.actor);
  return [
    ...(vehicle ? [...riding(acting, vehicle), ...group('Climb across', boardings(acting))] : boardings(acting)),
    ...group('Repair', repairs(acting)),
  ];
}
