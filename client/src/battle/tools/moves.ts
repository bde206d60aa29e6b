import {
  budgetOf,
  type Combatant,
  cannot,
  driverOf,
  type GameCommand,
  isFighting,
  isTurnOf,
  isVehicle,
  keyOf,
  type MoveMode,
  moverOf,
  pathOf,
  provokedBy,
  type Route,
  riderOf,
  routesFor,
  type Square,
  sameSquare,
  spaceOf,
} from '@setpiece/shared';
import type { Situation } from './tool.ts';

type Routes = Map<string, Route>;

const found = new WeakMap<Combatant, Map<string, Routes>>();

/** A combatant belongs to one view, so the answer holds until the next. */
function routesOf(who: Combatant, mode: MoveMode | undefined, extraFeet: number): Routes {
  const known = found.get(who) ?? new Map<string, Routes>();
  const budget = budgetOf(who, mode);
  const stretched = extraFeet ? { ...budget, feet: budget.feet + extraFeet, feetBy: undefined } : budget;
  const routes = known.get(`${mode} ${extraFeet}`) ?? routesFor(who, stretched);
  found.set(who, known.set(`${mode} ${extraFeet}`, routes));
  return routes;
}

/** Where it can go now. */
export const reachOf = (who: Combatant, mode?: MoveMode): Routes =>
  cannot(who, 'move') || isVehicle(who) ? new Map() : routesOf(who, mode, 0);

const SHOWN_BEYOND_FEET = 90;

/** A route that is too long is still worth showing, with what it would cost. */
const routeBeyond = (who: Combatant, to: Square, mode?: MoveMode): Route | undefined =>
  isFighting(who) && !who.now.aboard ? routesOf(who, mode, SHOWN_BEYOND_FEET).get(keyOf(to)) : undefined;

/** Whom a drag of this token moves: a vehicle's driver, or a mount's rider, except on the mount's own turn. */
export const steererOf = (who: Combatant): Combatant =>
  isVehicle(who) ? (driverOf(who) ?? who) : isTurnOf(who) ? who : (riderOf(who) ?? who);

export interface Move {
  who: Combatant;
  to: Square;
  path: Square[];
  feet?: number;
  command?: GameCommand;
  refusal?: string;
  /** Those who would get an opportunity attack. */
  provokes: Combatant[];
}

function whyStuck(who: Combatant): string {
  const mover = moverOf(who);
  if (isVehicle(who)) return `${who.name} moves when its driver does.`;
  if (isVehicle(mover) && driverOf(mover) !== who) return `${who.name} is a passenger. Get out, or take the wheel.`;
  return `${mover.name} has no way to get there.`;
}

/** Walking there by the rules. */
export function walkTo({ refusal, actor, mode: chosen }: Situation, who: Combatant, to: Square): Move | undefined {
  if (sameSquare(who.now.at, to)) return undefined;
  const mode = who === actor ? chosen : undefined;
  const route = reachOf(who, mode).get(keyOf(to)) ?? routeBeyond(who, to, mode);
  if (!route) return { who, to, path: [], provokes: [], refusal: cannot(who, 'move') ?? whyStuck(who) };
  const path = pathOf(route);
  const command: GameCommand = { do: 'move', by: who.id, path, mode };
  return { who, to, path, feet: route.feet, command, refusal: refusal(command), provokes: provokedBy(who, path, mode) };
}

/** What a drop does. Where the rules would not take a creature, the GM simply puts it. */
export function dropAt(situation: Situation, who: Combatant, to: Square): Move | undefined {
  const walk = walkTo(situation, who, to);
  if (!walk?.refusal || situation.seat.role !== 'gm') return walk;
  const command: GameCommand = { do: 'place', target: moverOf(who).id, at: to };
  return { who, to, path: [], provokes: [], command, refusal: situation.refusal(command) };
}

export const landing = (square: Square, grip: Square): Square => [
  Math.max(0, square[0] - grip[0]),
  Math.max(0, square[1] - grip[1]),
];

/** Which of its squares a click leads: a vehicle's middle one, and anything else's top left. */
export function leadOf(who: Combatant): Square {
  const offset = who.now.aboard ? Math.floor((spaceOf(who).span - 1) / 2) : 0;
  return [offset, offset];
}
