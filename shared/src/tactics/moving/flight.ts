import { feetBetween } from '../../geometry/grid.ts';
import { pathOf, type Route } from '../../geometry/routes.ts';
import { FEET_PER_SQUARE } from '../../model/index.ts';
import { movementLeft } from '../../rules/movement/budget.ts';
import { feetTo, moverOf, sceneOf, spaceOf } from '../../rules/space/scene.ts';
import { refusalTo } from '../legality.ts';
import type { Deed, Reading } from '../reading.ts';
import { along, canMove, placedAt, tollsFor, walkOrOpen } from './paths.ts';

/** In feet of distance from its opponents: what it gives for a foot nearer the map's edge, to be at it, and for a hit point. */
const [PER_FOOT_OUT, AT_THE_EDGE, PER_HIT_POINT] = [0.5, 30, 3];

/** Of the best squares, how many it puts to the rules. */
const MOST_TRIES = 12;

const PURPOSE = 'to get away';

function shiftAway({ who, foes }: Reading): Deed | undefined {
  const [nearest] = foes.toSorted((a, b) => feetTo(who, a.who) - feetTo(who, b.who));
  const feet = movementLeft(who) - (movementLeft(who) % FEET_PER_SQUARE);
  const command = { do: 'shift', by: who.id, feet, awayFrom: nearest?.who.id } as const;
  return feet > 0 && !refusalTo(who, command) ? { command, purpose: PURPOSE } : undefined;
}

/** As far from the opponents that it knows of as it can get, and toward the edge of the map. */
export function runAway(reading: Reading): Deed | undefined {
  const { who, foes, terrain, tactician, measure } = reading;
  if (!canMove(who)) return undefined;
  if (!terrain) return shiftAway(reading);
  const [own, scene] = [spaceOf(moverOf(who)), sceneOf(who)];
  const tollOf = tollsFor(reading, own);
  function worthOf(route: Route): number {
    const [space, [x, y]] = [placedAt(own, route.to), route.to];
    const gaps = foes.map((foe) => feetBetween(space, foe.space, measure));
    const inland = Math.min(x, y, scene.columns - x - own.span, scene.rows - y - own.span) * FEET_PER_SQUARE;
    const gap = gaps.length > 0 ? Math.min(...gaps) : 0;
    return gap + (inland === 0 ? AT_THE_EDGE : -inland * PER_FOOT_OUT) - tollOf(route) * PER_HIT_POINT;
  }
  const ranked = tactician.survey
    .routesFrom(own, movementLeft(who))
    .map((route) => ({ route, worth: worthOf(route) }))
    .sort((a, b) => b.worth - a.worth);
  for (const { route } of ranked.slice(0, MOST_TRIES)) {
    if (!route.previous) return undefined;
    const deed = walkOrOpen(reading, along(reading, pathOf(route)), PURPOSE);
    if (deed) return deed;
  }
  return undefined;
}
