import type { DamagePart } from '../../engine/features/facts.ts';
import { disadvantage, from, type Modifier } from '../../engine/modifiers.ts';
import { show, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { capitalized, type Obstacle, SIZES, type VehicleSpeed } from '../../model/index.ts';
import { halved, rollDamage, rollLots, takeDamage } from '../harm/damage.ts';
import { die } from '../harm/dying.ts';
import { fall } from '../movement/height.ts';
import { isAloft } from '../movement/modes.ts';
import { rollCheck, rollSave } from '../rolls/checks.ts';
import { blockOf, driverOf, helmOf, isBuilt, isMoving, livingAboard } from './crew.ts';
import { damageVehicle, pierces, rollerFor, total } from './damage.ts';
import { adding, drivingCheck, roadUnder } from './handling.ts';
import { describeSpeed, FEET_IN_TURN, faster, isTotaled, setSpeed, slower } from './state.ts';

export interface CrashFigures {
  dc: number;
  /** Missing at air speed, where everything is destroyed. */
  dice?: string;
  pv: number;
  /** What those with safety equipment take. */
  belted?: string;
}

export const CRASHES: Record<VehicleSpeed, CrashFigures> = {
  stopped: { dc: -5, dice: '4d6', pv: 0 },
  low: { dc: -5, dice: '4d6', pv: 0 },
  mid: { dc: 0, dice: '8d6', pv: 1, belted: '2d6' },
  high: { dc: 5, dice: '12d6', pv: 1, belted: '3d6' },
  extreme: { dc: 10, dice: '16d6', pv: 2, belted: '4d6' },
  air: { dc: 0, pv: 0 },
};

const PASSENGER_DC = 15;
const USUAL_OBSTACLE_AV = 3;

export const obstacleFor = (vehicle: Combatant): Obstacle =>
  roadUnder(vehicle).into ?? { av: USUAL_OBSTACLE_AV, size: blockOf(vehicle).size };

/** Whether a crash at this speed with something of Armor Value `by` damages something of Armor Value `av`. */
export const isBrokenIn = (speed: VehicleSpeed, av: number, by: number): boolean =>
  speed === 'air' || pierces(by + CRASHES[speed].pv, av);

/** One collision. Its damage is rolled once, when something first takes it. */
export interface Impact {
  speed: VehicleSpeed;
  damage(): DamagePart[];
}

function rollCrashDice(play: Play, vehicle: Combatant, dice: string, source: string): DamagePart[] {
  const { parts, card } = rollLots(play, rollerFor(vehicle), [{ dice, type: 'bludgeoning', source }], []);
  show(play, [vehicle], card);
  return parts;
}

export function impactOf(play: Play, vehicle: Combatant, speed: VehicleSpeed): Impact {
  let parts: DamagePart[] | undefined;
  const damage = (): DamagePart[] => {
    parts ??= rollCrashDice(play, vehicle, CRASHES[speed].dice ?? '0', 'Crash');
    return parts;
  };
  return { speed, damage };
}

function shakeUp(play: Play, who: Combatant, parts: DamagePart[], crash = false): void {
  const { success } = rollSave(play, who, { ability: 'con', dc: PASSENGER_DC, cause: 'the crash' });
  takeDamage(play, who, { parts: success ? halved(parts) : parts, save: { ability: 'con', saved: success }, crash });
}

/** Hitting the road from a vehicle that goes on is as bad as a crash is with a belt. */
export function tumble(play: Play, who: Combatant, vehicle: Combatant): void {
  const dice = CRASHES[helmOf(vehicle).speed].belted ?? CRASHES.extreme.belted;
  if (dice) shakeUp(play, who, rollDamage(play, who, dice, 'bludgeoning', 'Hitting the road'));
}

function hurtPassengers(play: Play, vehicle: Combatant, { speed, damage }: Impact): void {
  const passengers = livingAboard(vehicle);
  const dice = passengers.some(({ now }) => now.aboard?.belted) && CRASHES[speed].belted;
  const cushioned = dice ? rollCrashDice(play, vehicle, dice, 'Belted passengers') : undefined;
  for (const who of passengers) {
    const parts = who.now.aboard?.belted ? cushioned : damage();
    if (parts && who.now.status !== 'dead') shakeUp(play, who, parts, true);
  }
}

/** One vehicle's side of a collision. */
export function collide(play: Play, vehicle: Combatant, into: Obstacle, impact: Impact): void {
  const { av, size } = blockOf(vehicle);
  const { speed } = impact;
  const isSmaller = SIZES.indexOf(into.size) < SIZES.indexOf(size);
  const wasMoving = isMoving(vehicle);
  // The speed is settled first, since a driver whom the crash knocks out could set off another.
  setSpeed(play, vehicle, isSmaller && isBrokenIn(speed, into.av, av) ? slower(helmOf(vehicle).speed, 2) : 'stopped');
  if (!isMoving(vehicle)) play.change(vehicle, (it) => Object.assign(it.spent, { feet: FEET_IN_TURN.air }));
  if (speed === 'air') {
    total(play, vehicle, true);
    for (const who of livingAboard(vehicle)) die(play, who);
    return;
  }
  const pv = into.av + CRASHES[speed].pv;
  if (pierces(pv, av)) {
    const parts = impact.damage();
    if (!isTotaled(vehicle)) damageVehicle(play, vehicle, { parts, pv }, true);
    hurtPassengers(play, vehicle, impact);
  } else tell(play, words`${vehicle} is unharmed: AV ${av} holds against the crash’s PV ${pv}.`);
  if (wasMoving && !isTotaled(vehicle)) tell(play, words`${vehicle} is now ${describeSpeed(helmOf(vehicle).speed)}.`);
}

/** Into something that rolls nothing. Gives true if that is damaged. */
export function crash(play: Play, vehicle: Combatant, into = obstacleFor(vehicle), name?: string): boolean {
  const { speed } = helmOf(vehicle);
  const isBroken = isBrokenIn(speed, into.av, blockOf(vehicle).av);
  const obstacle = name ?? `something ${capitalized(into.size)}`;
  tell(
    play,
    words`${vehicle} crashes ${describeSpeed(speed)} into ${obstacle} (AV ${into.av}), which ${isBroken ? 'is damaged' : 'holds'}.`,
  );
  collide(play, vehicle, into, impactOf(play, vehicle, speed));
  return isBroken;
}

/** A driver's slip: an aircraft comes down, and anything else hits what is by the road. */
export function loseControl(play: Play, vehicle: Combatant, into?: Obstacle): void {
  if (isAloft(vehicle) && !into) fall(play, vehicle);
  else crash(play, vehicle, into);
}

/** What is added to the driver's own check to avoid a crash. */
const crashModifiers = (vehicle: Combatant): Modifier[] => [
  ...adding(vehicle, 'dex'),
  ...(isBuilt(vehicle, 'accident-prone') ? [from('Accident-Prone', disadvantage())] : []),
];

export const crashDc = (vehicle: Combatant, conditions = roadUnder(vehicle).dc): number =>
  conditions + CRASHES[helmOf(vehicle).speed].dc;

/** `dc` is for the conditions, before speed. A vehicle that stands still risks nothing. */
export function riskCrash(play: Play, vehicle: Combatant, { dc, into }: { dc?: number; into?: Obstacle } = {}): void {
  if (!isMoving(vehicle)) return;
  const driver = driverOf(vehicle);
  if (driver) {
    const title = words`${driver} tries to keep ${vehicle} from crashing`;
    const check = drivingCheck(vehicle, 'crash');
    if (rollCheck(play, driver, check, crashDc(vehicle, dc), title, crashModifiers(vehicle)).success) return;
  } else tell(play, words`${vehicle} risks a crash with nobody at the wheel.`);
  loseControl(play, vehicle, into);
}

const FALLS: [feet: number, speed: VehicleSpeed][] = [
  [160, 'extreme'],
  [110, 'high'],
  [60, 'mid'],
  [10, 'low'],
];

/** It has already come down. */
export function crashLand(play: Play, vehicle: Combatant, feet: number): void {
  tell(play, words`${vehicle} falls ${feet} ft.`);
  const equivalent = FALLS.find(([least]) => feet >= least)?.[1] ?? 'stopped';
  setSpeed(play, vehicle, faster(equivalent, helmOf(vehicle).speed));
  if (isMoving(vehicle)) crash(play, vehicle, { av: obstacleFor(vehicle).av, size: 'gargantuan' }, 'the ground');
}

/** What goes over by itself does so as soon as nobody holds it up. */
export function toppleIfDriverless(play: Play, vehicle: Combatant | undefined): void {
  if (!vehicle || !isMoving(vehicle) || !isBuilt(vehicle, 'accident-prone') || driverOf(vehicle)) return;
  tell(play, words`${vehicle} cannot stay up with no driver.`);
  crash(play, vehicle);
}
