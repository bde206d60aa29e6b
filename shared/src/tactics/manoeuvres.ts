import { type Combatant, isOfParty } from '../engine/world.ts';
import { centreOf, feetBetween, numberOfSquare, overlap, type Space, touchesAny } from '../geometry/grid.ts';
import { pathOf, type Route } from '../geometry/routes.ts';
import { meet } from '../geometry/segments.ts';
import { type Door, FEET_PER_SQUARE, inScene, type Square } from '../model/index.ts';
import { squaresOfArea } from '../rules/areas/zones.ts';
import { doorsBeside } from '../rules/space/doors.ts';
import { budgetOf, groundFor, isOverspent, movementLeft, routesFor } from '../rules/space/movement.ts';
import { feetTo, moverOf, spaceOf } from '../rules/space/scene.ts';
import { cannot } from '../rules/turns/economy.ts';
import { aidWorth } from './care.ts';
import { refusalTo } from './legality.ts';
import { averageOf, chanceOf } from './matchups.ts';
import { type Deed, type Foe, opponentsLeft, type Reading } from './reading.ts';
import { type Arms, dangerAt, feetFrom, lineIn, Vantage } from './vantage.ts';

/** In hit points. Without a price on moving, the least gain would have it cross the room. */
const [PER_MOVE, PER_FOOT] = [0.25, 0.01];

/** What a brawler gives for each foot nearer, even in a turn in which it can only shoot. */
const PER_FOOT_SHORT = 0.06;

/** What a zone or a trap that it knows of is taken to cost. */
const UNKNOWN_HARM = 8;

/** How many squares it weighs up, nearest first: beside cover, and in the open. */
const [MOST_SHELTERS, MOST_OPEN] = [10, 3];

const canMove = (who: Combatant): boolean => !who.now.aboard && !cannot(who, 'move') && movementLeft(who) > 0;

const placedAt = ({ span, height, of }: Space, at: Square): Space => ({ at, span, height, of });

interface Peril {
  squares: readonly Square[];
  harm: number;
}

function perilsTo({ who }: Reading): Peril[] {
  const { world, now } = who;
  const areas = inScene(world.state.areas, now.scene).flatMap((area): Peril[] => {
    if (area.is === 'field-of-fire')
      return area.shooter === who.id ? [] : [{ squares: area.hazard.squares, harm: averageOf(area.damage.dice) }];
    const isHarmful =
      area.is === 'zone' && area.source !== who.id && world.content.features.get(area.feature)?.zone?.affect;
    return isHarmful ? [{ squares: squaresOfArea(world, area), harm: UNKNOWN_HARM }] : [];
  });
  const traps = inScene(world.state.devices, now.scene).filter(({ secret }) => !secret || !isOfParty(who));
  return [...areas, ...traps.map(({ at }) => ({ squares: [at], harm: UNKNOWN_HARM }))];
}

/** What the way there costs in opportunity attacks, fields of fire and traps. */
function tollsFor(reading: Reading, own: Space): (route: Route) => number {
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

/** Opponents share their attacks out, and the hurt have more to lose. */
function cautionOf({ who, allies, temper, tactician }: Reading): number {
  const standing = 1 + allies.filter(({ now }) => now.status === 'up').length;
  return (
    (temper.caution * (1.5 - who.now.hp / tactician.matchups.profileOf(who).maxHp / 2)) / Math.sqrt(standing) / 1.5
  );
}

function doorAcross({ terrain }: Reading, from: Square, to: Square, span: number): Door | undefined {
  const step = { from: centreOf({ at: from, span }), to: centreOf({ at: to, span }) };
  return terrain?.doors.find((door) => !door.open && meet(step, door));
}

/** As much of a path as the rules allow now, and the closed door that ends it, if one does. */
function along(reading: Reading, path: readonly Square[]): { squares: Square[]; door?: Door } {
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

function walkOrOpen({ who }: Reading, { squares, door }: ReturnType<typeof along>, purpose: string): Deed | undefined {
  if (squares.length > 0) return { command: { do: 'move', by: who.id, path: squares }, purpose };
  const command =
    door && doorsBeside(who).includes(door) && ({ do: 'use-door', by: who.id, door: door.id, open: true } as const);
  return command && !refusalTo(who, command) ? { command } : undefined;
}

/** It would rather fight that foe hand to hand. */
export const isBrawlerAgainst = ({ temper }: Reading, { attacks }: Foe): boolean =>
  temper.melee > temper.ranged ? attacks.some(({ isMelee }) => isMelee) : !!attacks[0]?.isMelee;

const nearestOf = (reading: Reading, space: Space, foes: readonly Foe[]): Foe =>
  foes.reduce((nearest, foe) => (feetFrom(reading, space, foe) < feetFrom(reading, space, nearest) ? foe : nearest));

/** Where it is; beside cover, a fallen friend or a target; on a brawler's way there; and a few squares in the open. */
function squaresWorthALook(reading: Reading, own: Space, wantsAction: boolean): Route[] {
  const { tactician, who, foes, targets, allies, measure } = reading;
  const taken = [...foes.map(({ space }) => space), ...allies.map(spaceOf)].filter(
    ({ of }) => of !== own.of && of !== who.id,
  );
  const fighters = targets.filter((foe) => isBrawlerAgainst(reading, foe));
  const goals = wantsAction
    ? [...fighters.map(({ space }) => space), ...allies.filter(({ now }) => now.status === 'dying').map(spaceOf)]
    : [];
  const routes = tactician.survey.routesFrom(own, movementLeft(who));
  const stride = Math.ceil(routes.length / (MOST_OPEN + 1));
  const forward = new Set(
    wantsAction && fighters[0]
      ? tactician.survey.wayTo(own, nearestOf(reading, own, fighters).space.at).map(numberOfSquare)
      : [],
  );
  let shelters = 0;
  return routes.filter((route, index) => {
    if (index === 0) return true;
    const space = placedAt(own, route.to);
    const isShelter = shelters < MOST_SHELTERS && tactician.survey.isByCover(space);
    const isWanted =
      isShelter ||
      forward.has(numberOfSquare(route.to)) ||
      (wantsAction && index % stride === 0) ||
      goals.some((goal) => feetBetween(space, goal, measure) <= 5);
    if (!isWanted || taken.some((other) => overlap(other, space))) return false;
    shelters += Number(isShelter);
    return true;
  });
}

function purposeOf(reading: Reading, from: Space, to: Space): string {
  const { foes, allies, measure } = reading;
  const patient = allies.find((ally) => ally.now.status === 'dying' && feetBetween(to, spaceOf(ally), measure) <= 5);
  const near = foes.find((foe) => feetFrom(reading, to, foe) <= 5);
  if (near) return `up to ${near.who.name}`;
  if (patient) return `to ${patient.name}’s side`;
  if (foes.every((foe) => !lineIn(reading, to, foe).isOpen)) return 'out of sight';
  const isCovered = foes.some(
    (foe) =>
      lineIn(reading, to, foe).defense(foe.threats[0]?.pv) > lineIn(reading, from, foe).defense(foe.threats[0]?.pv),
  );
  if (isCovered) return 'into cover';
  const quarry = nearestOf(reading, to, foes);
  if (isBrawlerAgainst(reading, quarry) && feetFrom(reading, to, quarry) < feetFrom(reading, from, quarry))
    return `toward ${quarry.who.name}`;
  return dangerAt(reading, to) < dangerAt(reading, from) ? 'to a safer place' : 'for a clearer shot';
}

export interface Position {
  /** Missing when it is best off where it is. */
  deed?: Deed;
  /** It has something to do with its action from there. */
  isUseful: boolean;
}

/**
 * The best square within its move. With `arms` it wants one that it can attack from, unless what it could do
 * anywhere is worth more; without, only safety.
 */
export function takePosition(reading: Reading, arms?: Arms, anywhere = 0): Position {
  const { who, terrain, allies, measure } = reading;
  const own = spaceOf(moverOf(who));
  const vantage = arms && new Vantage(reading, arms);
  if (!terrain || !canMove(who)) return { isUseful: anywhere > 0 || !!vantage?.offenceFrom(own) };
  const [tollOf, caution] = [tollsFor(reading, own), cautionOf(reading)];
  const patients = arms ? allies.filter(({ now }) => now.status === 'dying') : [];
  const quarries = arms ? reading.targets.filter((foe) => isBrawlerAgainst(reading, foe)) : [];
  const ranked: { route: Route; space: Space; value: number }[] = [];
  let staying = Number.NEGATIVE_INFINITY;
  for (const route of squaresWorthALook(reading, own, !!arms)) {
    const space = placedAt(own, route.to);
    let gain = Math.max(anywhere, vantage?.offenceFrom(space) ?? 0);
    for (const ally of patients)
      if (feetBetween(space, spaceOf(ally), measure) <= 5) gain = Math.max(gain, aidWorth(reading, ally));
    const gap = quarries.length > 0 ? feetFrom(reading, space, nearestOf(reading, space, quarries)) : 0;
    const net = gain - gap * PER_FOOT_SHORT - (route.previous ? PER_MOVE : 0) - route.feet * PER_FOOT - tollOf(route);
    if ((arms && gain === 0) || net <= staying) continue;
    const value = net - caution * dangerAt(reading, space, (net - staying) / caution);
    if (!route.previous) staying = value;
    if (value >= staying) ranked.push({ route, space, value });
  }
  ranked.sort((a, b) => b.value - a.value);
  for (const { route, space } of ranked) {
    if (!route.previous) return { isUseful: true };
    const path = pathOf(route);
    const way = along(reading, path);
    const isWhole = way.squares.length === path.length;
    const deed =
      (isWhole || (way.door && arms)) &&
      walkOrOpen(reading, way, isWhole ? purposeOf(reading, own, space) : 'to the door');
    if (deed) return { deed, isUseful: true };
  }
  return { isUseful: false };
}

/** Whom it would go after: the nearest that it knows of. */
function quarryOf({ who, targets, tactician }: Reading): Combatant | undefined {
  const known = targets.map((foe) => foe.who);
  const all = known.length === 0 && tactician.seeks ? opponentsLeft(who) : known;
  return all.toSorted((a, b) => feetTo(who, a) - feetTo(who, b))[0];
}

/** When others crowd the usual way, the free square that is nearest to its far end. */
function squeezeToward(who: Combatant, [x, y]: Square): Square[] {
  const gap = ({ to }: Route): number => Math.hypot(to[0] - x, to[1] - y);
  const [nearest] = [...routesFor(who).values()].sort((a, b) => gap(a) - gap(b));
  return nearest ? pathOf(nearest) : [];
}

/** Heads for the nearest opponent, as far as the first square that gives it a fair attack. */
export function closeIn(reading: Reading, arms: Arms): Deed | undefined {
  const { who, terrain, tactician, targets } = reading;
  const quarry = quarryOf(reading);
  if (!quarry || !canMove(who) || tactician.matchups.between(who, quarry).length === 0) return undefined;
  const purpose = `toward ${quarry.name}`;
  if (!terrain) {
    const feet = Math.min(movementLeft(who), feetTo(who, quarry) - FEET_PER_SQUARE);
    const command = { do: 'shift', by: who.id, feet: feet - (feet % FEET_PER_SQUARE), toward: quarry.id } as const;
    return command.feet > 0 && !refusalTo(who, command) ? { command, purpose } : undefined;
  }
  const own = spaceOf(moverOf(who));
  const perils = perilsTo(reading).filter(({ harm }) => harm >= who.now.hp / 3);
  const vantage = new Vantage(reading, arms);
  const whole = tactician.survey.wayTo(own, quarry.now.at).slice(0, movementLeft(who) / FEET_PER_SQUARE);
  const isFair = (at: Square): boolean => targets.length > 0 && vantage.shotsFrom(placedAt(own, at)).some(isPreferred);
  const barred = whole.findIndex((at) => perils.some(({ squares }) => touchesAny(placedAt(own, at), squares)));
  const safe = barred < 0 ? whole : whole.slice(0, barred);
  const arrival = reading.wishes.plan === 'advance' ? -1 : safe.findIndex(isFair);
  const deed = walkOrOpen(reading, along(reading, arrival < 0 ? safe : safe.slice(0, arrival + 1)), purpose);
  const end = safe.at(-1);
  if (deed || !end || who.now.spent.feet > 0 || perils.length > 0) return deed;
  return walkOrOpen(reading, { squares: squeezeToward(who, end) }, purpose);
}

const isPreferred = ({ foe, matchup }: { foe: Foe; matchup: Foe['attacks'][number] }): boolean =>
  !matchup.isRestricted && matchup.isMelee === foe.attacks[0]?.isMelee;
