import { type Combatant, isOfParty } from '../../engine/world.ts';
import { centreOf, type Space, squaresOf, touchesAny } from '../../geometry/grid.ts';
import type { Route } from '../../geometry/routes.ts';
import { meet } from '../../geometry/segments.ts';
import { type Door, inScene, type Square } from '../../model/index.ts';
import { squaresOfArea } from '../../rules/areas/zones.ts';
import { budgetOf, isOverspent, movementLeft } from '../../rules/movement/budget.ts';
import { groundFor } from '../../rules/movement/footing.ts';
import { groundOf } from '../../rules/perils/ground.ts';
import { doorsBeside } from '../../rules/space/doors.ts';
import { moverOf, spaceOf } from '../../rules/space/scene.ts';
import { cannot } from '../../rules/turns/economy.ts';
import { refusalTo } from '../legality.ts';
import { averageOf, chanceOf } from '../matchups.ts';
import type { Deed, Reading } from '../reading.ts';
import { feetFrom } from '../vantage.ts';

/** What a zone or a trap that it knows of is taken to cost. */
const UNKNOWN_HARM = 8;

export const canMove = (who: Combatant): boolean => !who.now.aboard && !cannot(who, 'move') && movementLeft(who) > 0;

export const placedAt = ({ span, height, of }: Space, at: Square): Space => ({ at, span, height, of });

interface Peril {
  squares: readonly Square[];
  harm: number;
}

export function perilsTo({ who }: Reading): Peril[] {
  const { world, now } = who;
  const areas = inScene(world.state.areas, now.scene).flatMap((area): Peril[] => {
    if (area.is === 'field-of-fire')
      return area.shooter === who.id ? [] : [{ squares: area.hazard.squares, harm: averageOf(area.damage.dice) }];
    const isHarmful =
      area.is === 'zone' && area.source !== who.id && world.content.features.get(area.feature)?.zone?.affect;
    return isHarmful ? [{ squares: squaresOfArea(world, area), harm: UNKNOWN_HARM }] : [];
  });
  const traps = inScene(world.state.devices, now.scene).filter(({ secret }) => !secret || !isOfParty(who));
  return [...areas, ...traps.map((trap) => ({ squares: squaresOf(groundOf(trap)), harm: UNKNOWN_HARM }))];
}

/** What the way there costs in opportunity attacks, fields of fire and traps. */
export function tollsFor(reading: Reading, own: Space): (route: Route) => number {
  const perils = perilsTo(reading);
  const swings = reading.foes.flatMap((foe) => {
    const swing = foe.threats.find(({ isMelee }) => isMelee);
    const isPoised = swing && !foe.who.now.spent.reaction && feetFrom(reading, own, foe) <= swing.farthest;
    return isPoised ? [{ foe, swing }] : [];
  });
  const crosses = (route: Route, { squares }: Peril): boolean =>
    !!route.previous && (touchesAny(placedAt(own, route.to), squares) || crosses(route.previous, { squares, harm: 0 }));
  return (route) => {
    let toll = 0;
    for (const { foe, swing } of swings)
      if (feetFrom(reading, placedAt(own, route.to), foe) > swing.farthest) toll += chanceOf(swing) * swing.damage;
    for (const peril of perils) if (crosses(route, peril)) toll += peril.harm;
    return toll;
  };
}

function doorAcross({ terrain }: Reading, from: Square, to: Square, span: number): Door | undefined {
  const step = { from: centreOf({ at: from, span }), to: centreOf({ at: to, span }) };
  return terrain?.doors.find((door) => !door.open && meet(step, door));
}

/** As much of a path as the rules allow now, and the closed door that ends it, if one does. */
export function along(reading: Reading, path: readonly Square[]): { squares: Square[]; door?: Door } {
  const mover = moverOf(reading.who);
  let left = budgetOf(reading.who);
  const ground = groundFor(mover, left);
  let length = 0;
  let door: Door | undefined;
  for (const to of path) {
    const from = path[length - 1] ?? mover.now.at;
    if (ground.obstacle(from, to)) {
      door = doorAcross(reading, from, to, spaceOf(mover).span);
      break;
    }
    left = ground.step(left, from, to).left;
    if (isOverspent(left)) break;
    length++;
  }
  const stop = path.slice(0, length).findLastIndex((square) => !ground.occupant(square)) + 1;
  return { squares: path.slice(0, stop), door: stop === length ? door : undefined };
}

export const TO_THE_DOOR = 'to the door';

export function walkOrOpen(
  { who }: Reading,
  { squares, door }: ReturnType<typeof along>,
  purpose: string,
): Deed | undefined {
  if (squares.length > 0)
    return { command: { do: 'move', by: who.id, path: squares }, purpose: door ? TO_THE_DOOR : purpose };
  const command =
    door && doorsBeside(who).includes(door) && ({ do: 'use-door', by: who.id, door: door.id, open: true } as const);
  return command && !refusalTo(who, command) ? { command } : undefined;
}
