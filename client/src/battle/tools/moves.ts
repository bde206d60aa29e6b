import {
  budgetOf,
  type Combatant,
  cannot,
  type GameCommand,
  isFighting,
  keyOf,
  pathOf,
  provokedBy,
  type Route,
  routesFor,
  type Square,
  sameSquare,
} from '@setpiece/shared';
import type { Situation } from './tool.ts';

const within = new WeakMap<Combatant, Map<string, Route>>();
const beyond = new WeakMap<Combatant, Map<string, Route>>();

function remembered(cache: typeof within, who: Combatant, find: () => Map<string, Route>): Map<string, Route> {
  const routes = cache.get(who) ?? find();
  cache.set(who, routes);
  return routes;
}

/** Where it can go now. A combatant belongs to one view, so the answer holds until the next. */
export const reachOf = (who: Combatant): Map<string, Route> =>
  remembered(within, who, () => (cannot(who, 'move') ? new Map() : routesFor(who)));

const SHOWN_BEYOND_FEET = 90;

/** A route that is too long is still worth showing, with what it would cost. */
function routeBeyond(who: Combatant, to: Square): Route | undefined {
  const budget = budgetOf(who);
  if (!isFighting(who)) return undefined;
  return remembered(beyond, who, () => routesFor(who, { ...budget, feet: budget.feet + SHOWN_BEYOND_FEET })).get(
    keyOf(to),
  );
}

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

/** Walking there by the rules. */
export function walkTo({ refusal }: Situation, who: Combatant, to: Square): Move | undefined {
  if (sameSquare(who.now.at, to)) return undefined;
  const route = reachOf(who).get(keyOf(to)) ?? routeBeyond(who, to);
  if (!route)
    return { who, to, path: [], provokes: [], refusal: cannot(who, 'move') ?? `${who.name} has no way to get there.` };
  const path = pathOf(route);
  const command: GameCommand = { do: 'move', by: who.id, path };
  return { who, to, path, feet: route.feet, command, refusal: refusal(command), provokes: provokedBy(who, path) };
}

/** What a drop does. Where the rules would not take a creature, the GM simply puts it. */
export function dropAt(situation: Situation, who: Combatant, to: Square): Move | undefined {
  const walk = walkTo(situation, who, to);
  if (!walk?.refusal || situation.seat.role !== 'gm') return walk;
  const command: GameCommand = { do: 'place', target: who.id, at: to };
  return { who, to, path: [], provokes: [], command, refusal: situation.refusal(command) };
}

export const landing = (square: Square, grip: Square): Square => [
  Math.max(0, square[0] - grip[0]),
  Math.max(0, square[1] - grip[1]),
];
