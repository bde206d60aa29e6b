import type { Combatant } from '../../engine/world.ts';
import { feetBetween, numberOfSquare, overlap, type Space, touchesAny } from '../../geometry/grid.ts';
import { pathOf, type Route } from '../../geometry/routes.ts';
import { FEET_PER_SQUARE, type Square } from '../../model/index.ts';
import { movementLeft } from '../../rules/movement/budget.ts';
import { routesFor } from '../../rules/movement/footing.ts';
import { feetTo, moverOf, spaceOf } from '../../rules/space/scene.ts';
import { aidWorth } from '../choices/care.ts';
import { refusalTo } from '../legality.ts';
import { type Matchup, punchOf } from '../matchups.ts';
import { type Deed, type Foe, opponentsLeft, type Reading } from '../reading.ts';
import { type Arms, dangerAt, feetFrom, lineIn, type Shot, Vantage } from '../vantage.ts';
import { along, canMove, perilsTo, placedAt, TO_THE_DOOR, tollsFor, walkOrOpen } from './paths.ts';

/** In hit points. Without a price on moving, the least gain would have it cross the room. */
const [PER_MOVE, PER_FOOT] = [0.25, 0.01];

/** What a brawler gives for each foot nearer, even in a turn in which it can only shoot. */
const PER_FOOT_SHORT = 0.04;

/** How many squares it weighs up, nearest first: beside cover, and in the open. */
const [MOST_SHELTERS, MOST_OPEN] = [10, 3];

/** A shot is not worth leaving cover to improve, once it is this much of the best that it could have in the open. */
const FAIR_SHOT = 0.8;

/** Of the best squares, how many it tries to walk to. Others may be standing in the way. */
const MOST_WALKS = 6;

/** Opponents share their attacks out, and the hurt have more to lose. */
function cautionOf({ who, allies, temper, tactician }: Reading): number {
  const standing = 1 + allies.filter(({ now }) => now.status === 'up').length;
  return (
    (temper.caution * (1.5 - who.now.hp / tactician.matchups.profileOf(who).maxHp / 2)) / Math.sqrt(standing) / 1.5
  );
}

/** Its best attack on that foe is hand to hand. */
export const isBrawlerAgainst = ({ attacks }: Foe): boolean => !!attacks[0]?.isMelee;

const nearestOf = (reading: Reading, space: Space, foes: readonly Foe[]): Foe =>
  foes.reduce((nearest, foe) => (feetFrom(reading, space, foe) < feetFrom(reading, space, nearest) ? foe : nearest));

/** Where it is; beside cover, a fallen friend or a target; on a brawler's way there; and a few squares in the open. */
function squaresWorthALook(reading: Reading, own: Space, wantsAction: boolean, isThorough: boolean): Route[] {
  const { tactician, who, foes, targets, allies, measure } = reading;
  const taken = [...foes.map(({ space }) => space), ...allies.map(spaceOf)].filter(
    ({ of }) => of !== own.of && of !== who.id,
  );
  const fighters = targets.filter(isBrawlerAgainst);
  const goals = wantsAction
    ? [
        ...(reading.temper.melee > 1 ? targets : fighters).map(({ space }) => space),
        ...allies.filter(({ now }) => now.status === 'dying').map(spaceOf),
      ]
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
      isThorough ||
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
  if (isBrawlerAgainst(quarry) && feetFrom(reading, to, quarry) < feetFrom(reading, from, quarry))
    return `toward ${quarry.who.name}`;
  return dangerAt(reading, to) < dangerAt(reading, from) ? 'to a safer place' : 'for a clearer shot';
}

/** It has cover from most of its foes and none is upon it, and if it means to attack it has a shot worth taking. */
function isDugIn(reading: Reading, own: Space, vantage?: Vantage): boolean {
  const { foes } = reading;
  const exposedTo = foes.filter((foe) => {
    const line = lineIn(reading, own, foe);
    return line.isOpen && line.defense(foe.threats[0]?.pv) === 0;
  });
  if (exposedTo.length * 3 > foes.length || foes.some((foe) => feetFrom(reading, own, foe) <= 5)) return false;
  const isFair = ({ foe, matchup, worth }: Shot): boolean =>
    !matchup.isRestricted && worth >= punchOf(foe.attacks[0] ?? matchup) * FAIR_SHOT;
  return !vantage || vantage.shotsFrom(own).some(isFair);
}

export interface Position {
  /** Missing when it is best off where it is. */
  deed?: Deed;
  /** It has something to do with its action from there. */
  isUseful: boolean;
}

/**
 * The best square within its move. With `arms` it wants one that it can attack from, unless what it could do
 * anywhere is worth more; without, only safety. It looks at every square only when the likely ones are no use.
 */
export function takePosition(reading: Reading, arms?: Arms, anywhere = 0, isThorough = false): Position {
  const { who, terrain, allies, measure } = reading;
  const own = spaceOf(moverOf(who));
  const vantage = arms && new Vantage(reading, arms);
  if (!terrain || !canMove(who)) return { isUseful: anywhere > 0 || !!vantage?.offenceFrom(own) };
  const [tollOf, caution] = [tollsFor(reading, own), cautionOf(reading)];
  const patients = arms ? allies.filter(({ now }) => now.status === 'dying') : [];
  const quarries = arms ? reading.targets.filter(isBrawlerAgainst) : [];
  if (quarries.length + patients.length === 0 && reading.wishes.plan !== 'defend' && isDugIn(reading, own, vantage))
    return { isUseful: true };
  const ranked: { route: Route; space: Space; value: number }[] = [];
  let staying = Number.NEGATIVE_INFINITY;
  for (const route of squaresWorthALook(reading, own, !!arms, isThorough)) {
    const space = placedAt(own, route.to);
    // Cover at arm's length from a foe would spoil its next shot.
    if (!arms && route.previous && reading.foes.some((foe) => feetFrom(reading, space, foe) <= 5)) continue;
    let gain = Math.max(anywhere, vantage?.offenceFrom(space) ?? 0);
    for (const ally of patients)
      if (feetBetween(space, spaceOf(ally), measure) <= 5) gain = Math.max(gain, aidWorth(reading, ally));
    const gap = quarries.length > 0 ? feetFrom(reading, space, nearestOf(reading, space, quarries)) : 0;
    const net =
      gain -
      gap * PER_FOOT_SHORT * reading.temper.melee -
      (route.previous ? PER_MOVE : 0) -
      route.feet * PER_FOOT -
      tollOf(route);
    if ((arms && gain === 0) || net <= staying) continue;
    const value = net - caution * dangerAt(reading, space, (net - staying) / caution);
    if (!route.previous) staying = value;
    if (value >= staying) ranked.push({ route, space, value });
  }
  ranked.sort((a, b) => b.value - a.value);
  let byDoor: Deed | undefined;
  for (const { route, space } of ranked.slice(0, MOST_WALKS)) {
    if (!route.previous) return { isUseful: true };
    const path = pathOf(route);
    const way = along(reading, path);
    if (way.squares.length === path.length)
      return { deed: walkOrOpen(reading, way, purposeOf(reading, own, space)), isUseful: true };
    if (way.door && arms) byDoor ??= walkOrOpen(reading, way, TO_THE_DOOR);
  }
  if (staying > Number.NEGATIVE_INFINITY) return { isUseful: true };
  if (byDoor) return { deed: byDoor, isUseful: true };
  const mayFindOne = arms && !isThorough && reading.targets.some((foe) => !isBrawlerAgainst(foe));
  return mayFindOne ? takePosition(reading, arms, anywhere, true) : { isUseful: false };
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
  if (!quarry || !canMove(who)) return undefined;
  const isNoNearer = ({ weapon }: Matchup): boolean => feetTo(who, quarry) <= (weapon.blindWithin ?? -1);
  if (tactician.matchups.between(who, quarry).every(isNoNearer)) return undefined;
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

const isPreferred = ({ foe, matchup }: Shot): boolean =>
  !matchup.isRestricted && matchup.isMelee === foe.attacks[0]?.isMelee;
