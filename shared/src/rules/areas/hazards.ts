import type { DamagePart, Save } from '../../engine/feature.ts';
import { has, knacksOf, trigger } from '../../engine/hooks.ts';
import type { Knacks } from '../../engine/knacks.ts';
import { disclose, tell, tellAsSeen, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, recordOf, type World } from '../../engine/world.ts';
import {
  centreOf,
  keyOf,
  levelsBetween,
  spaceAt,
  squareAt,
  squaresInRadius,
  squaresOf,
  touchesAny,
} from '../../geometry/grid.ts';
import { type Stance, traceLineOfFire } from '../../geometry/lines-of-fire.ts';
import { pathOf, type Route } from '../../geometry/routes.ts';
import { lengthOf } from '../../geometry/segments.ts';
import {
  ABILITY_NAMES,
  type Ability,
  type DamageType,
  FEET_PER_SQUARE,
  type Hazard,
  type Id,
  type Question,
  type Square,
} from '../../model/index.ts';
import { earn } from '../chase/points.ts';
import { isChaseScene, isRunning } from '../chase/record.ts';
import { addEffect, isImmuneTo, removeEffects } from '../creatures/effects.ts';
import { rollSave } from '../creatures/rolls.ts';
import { speedIn } from '../creatures/stats.ts';
import { halved, rollLots, takeDamage } from '../harm/damage.ts';
import { given } from '../rule.ts';
import { battlefieldOf, hasNoMap, isMapless } from '../space/battlefield.ts';
import { isSheltered, isShielded } from '../space/cover.ts';
import { cueArea } from '../space/cues.ts';
import { statedAround } from '../space/mapless.ts';
import { usualMode } from '../space/modes.ts';
import { type Budget, ownRoutes } from '../space/movement.ts';
import { walk } from '../space/moving.ts';
import { isAnyInSight } from '../space/party-sight.ts';
import { bodiesIn, measureOf, offTheMap, spaceOf, terrainOf } from '../space/scene.ts';
import { cannot, spend } from '../turns/economy.ts';

export const DIVE = 'dive-for-cover';

/** A blast is a ball, or a cube when the table measures in squares. Any other area is a layer. */
function reaches(world: World, { origin, radius, height, rise = FEET_PER_SQUARE }: Hazard, stance: Stance): boolean {
  const gap = levelsBetween({ ...spaceAt(stance.at), height }, stance) * FEET_PER_SQUARE;
  if (gap === 0) return true;
  if (radius === undefined || measureOf(world) === 'squares') return gap <= (radius ?? rise);
  return squaresOf(stance).some(
    (square) => Math.hypot(lengthOf({ from: origin, to: centreOf(spaceAt(square)) }) * FEET_PER_SQUARE, gap) <= radius,
  );
}

export function isExposed(world: World, scene: Id, hazard: Hazard, stance: Stance): boolean {
  const origin = { at: [hazard.origin[0] - 0.5, hazard.origin[1] - 0.5] as const, span: 1, prone: false };
  return (
    touchesAny(stance, hazard.squares) &&
    reaches(world, hazard, stance) &&
    !isSheltered(traceLineOfFire(terrainOf(world, scene), origin, stance), hazard.pv)
  );
}

export const exposedTo = (world: World, scene: Id, hazard: Hazard): Combatant[] =>
  bodiesIn(world, scene).filter((who) => battlefieldOf(who).isCaught(who, hazard) && !isShielded(who, hazard.pv));

/** The squares where someone standing would be hit, for drawing. */
export const exposedSquares = (world: World, scene: Id, hazard: Hazard): Square[] =>
  hazard.squares.filter((at) =>
    isExposed(world, scene, { ...hazard, squares: [at] }, { at, span: 1, prone: false, height: hazard.height }),
  );

/** With no map it catches those who are named, or failing that whoever is said to be near the creature at its centre. */
export function blastAt(
  world: World,
  scene: Id,
  centre: Square,
  blast: Pick<Hazard, 'name' | 'pv' | 'thrownFrom' | 'height' | 'caught'> & { radius: number },
): Hazard {
  const { caught, ...round } = { ...blast, origin: centreOf(spaceAt(centre)) };
  return isMapless(world, scene)
    ? { ...round, squares: [], caught: caught ?? statedAround(world, scene, centre, blast.radius).map(({ id }) => id) }
    : { ...round, squares: squaresInRadius(centre, blast.radius, measureOf(world), recordOf(world, 'scenes', scene)) };
}

/** A square of ground so many feet across, from its top left corner. */
export function patchAt(
  world: World,
  scene: Id,
  corner: Square,
  feet: number,
  patch: Pick<Hazard, 'name' | 'pv' | 'height'>,
): Hazard {
  const space = { at: corner, span: Math.floor(feet / FEET_PER_SQUARE) };
  const squares = squaresOf(space).filter((square) => !offTheMap(world, scene, spaceAt(square)));
  return { ...patch, rise: feet - FEET_PER_SQUARE, origin: centreOf(space), squares };
}

/** An ordinary dive does without the styles that are a choice. */
const diveStyles = (who: Combatant, isOrdinary: boolean): NonNullable<Knacks['dives']>[] =>
  knacksOf(who, 'dives').filter(({ wearing }) => !(isOrdinary && wearing));

const wornInDive = (who: Combatant, isOrdinary = false): Id[] =>
  diveStyles(who, isOrdinary).flatMap(({ wearing }) => wearing ?? []);

export function diveBudget(who: Combatant, isOrdinary = false): Budget {
  const limits = diveStyles(who, isOrdinary).flatMap(({ feet }) => feet ?? []);
  const speed = speedIn(who, usualMode(who));
  return { feet: limits.length > 0 && speed > 0 ? Math.max(...limits) : Math.floor(speed / 2), diagonals: 0 };
}

export const divesFlat = (who: Combatant, isOrdinary: boolean): boolean =>
  !isRunning(who) && !isImmuneTo(who, 'prone') && !diveStyles(who, isOrdinary).some(({ staysUp }) => staysUp);

function diveOptions(who: Combatant): Question['options'] {
  const styles = wornInDive(who).map((id) => ({ id, label: who.world.content.features.get(id)?.name ?? id }));
  return styles.length > 0 ? [...styles, { id: DIVE, label: 'Ordinary dive' }] : undefined;
}

export interface Dive extends Route {
  /** Lying there, it is out of the area or behind shelter. */
  safe: boolean;
}

/** Everywhere that it can dive to, nearest first, and so starting with where it is. */
export function divesFor(who: Combatant, hazard: Hazard, isOrdinary = false): Map<string, Dive> {
  const isSafe = (at: Square): boolean =>
    hasNoMap(who) ||
    !isExposed(who.world, who.now.scene, hazard, { ...spaceOf(who), at, prone: divesFlat(who, isOrdinary) });
  return new Map(
    [...ownRoutes(who, diveBudget(who, isOrdinary)).values()].map((route) => [
      keyOf(route.to),
      { ...route, safe: isSafe(route.to) },
    ]),
  );
}

/** Asks everyone in danger at once. Gives those who are still exposed afterwards. */
export function offerDives(
  play: Play,
  scene: Id,
  hazard: Hazard,
  stakes: string[],
  spared?: Combatant | Combatant[],
  pinned?: Combatant,
  source = Array.isArray(spared) ? undefined : spared,
): Combatant[] {
  const escaped = new Set([spared].flat());
  const inDanger = (): Combatant[] => exposedTo(play, scene, hazard).filter((who) => !escaped.has(who));
  const able = inDanger().filter((who) => who !== pinned && !cannot(who, 'reaction', DIVE));
  const lines = [
    isChaseScene(play, scene)
      ? 'Get clear without falling Prone. It costs your side a chase point.'
      : hazard.caught
        ? 'Get clear, then fall Prone.'
        : 'Move up to half your speed, then fall Prone.',
    ...stakes,
  ];
  const answers = play.ask({
    title: 'Dive for Cover',
    lines,
    hazard,
    asked: able.map((who) => ({
      who,
      offer: DIVE,
      ...given({ options: diveOptions(who) }),
      takesUnasked: () => [...divesFor(who, hazard).values()].some(({ safe }) => safe),
    })),
  });
  const dives = able.flatMap((who, index) => (answers[index]?.take ? [{ who, ...answers[index] }] : []));
  // They all dive at the same moment, so none of them has a reaction left for another's dive.
  for (const { who } of dives) spend(play, who, 'reaction');
  for (const { who, path, with: style } of dives) {
    const isOrdinary = style === DIVE;
    const nearestSafe = path ? undefined : [...divesFor(who, hazard, isOrdinary).values()].find(({ safe }) => safe);
    const [wasKnown, worn, isFlat] = [play.knows(who), wornInDive(who, isOrdinary), divesFlat(who, isOrdinary)];
    for (const feature of worn) addEffect(play, who, { feature });
    const feet = walk(play, who, path ?? (nearestSafe ? pathOf(nearestSafe) : []), diveBudget(who, isOrdinary));
    removeEffects(play, who, ({ feature }) => worn.includes(feature));
    // With no map, whoever can move at all gets clear.
    if (hazard.caught && diveBudget(who).feet > 0) escaped.add(who);
    if (isFlat && !has(who, 'prone')) addEffect(play, who, { feature: 'prone' });
    const how = feet ? `dives ${feet} ft` : escaped.has(who) ? 'dives clear' : isFlat ? 'drops flat' : 'ducks';
    const whole = words`${who} ${how}, and is ${inDanger().includes(who) ? 'still in danger' : 'safe'}.`;
    if (wasKnown === play.knows(who)) tell(play, whole);
    else tellAsSeen(play, whole, words`${who} dives ${wasKnown ? 'out of sight' : 'into view'}.`);
    if (isRunning(who)) earn(play, who, -1, words`${who} dives for cover`);
    if (source) trigger(play, source, 'onDivedFrom', { who });
  }
  return inDanger();
}

export interface AreaEffect {
  hazard: Hazard;
  source?: Combatant;
  /** Left out of its own effect. */
  spared?: Combatant;
  /** It gets no dive, though others do. */
  pinned?: Combatant;
  damage?: { dice: string; type: DamageType };
  /** A successful save halves the damage, unless it `negates` it. */
  save?: { ability: Ability; dc: number; negates?: boolean } & Pick<Save, 'against' | 'source'>;
  /** False when there is no time to dive. */
  dive?: boolean;
}

export function describeStakes({ hazard, damage, save }: AreaEffect): string[] {
  const pv = hazard.pv === undefined ? '' : `, PV ${hazard.pv}`;
  const effect = !damage ? 'resists it' : save?.negates ? 'avoids it' : 'halves it';
  return [
    ...(damage ? [`Anyone still exposed takes ${damage.dice} ${damage.type}${pv}.`] : []),
    ...(save ? [`A DC ${save.dc} ${ABILITY_NAMES[save.ability]} save ${effect}.`] : []),
  ];
}

/** Dives, one damage roll, every save, and only then the damage. Gives who was caught, and whether they saved. */
export function resolveArea(play: Play, scene: Id, effect: AreaEffect): { who: Combatant; saved: boolean }[] {
  const { hazard, source, spared, damage, save } = effect;
  const exposed =
    effect.dive === false
      ? exposedTo(play, scene, hazard).filter((who) => who !== spared)
      : offerDives(play, scene, hazard, describeStakes(effect), spared, effect.pinned, source);
  cueArea(play, scene, hazard, source ?? spared);
  // To the players, a blast that catches only those whom they do not know of is one that catches nobody.
  const looksEmpty = !exposed.some((who) => play.knows(who));
  if (looksEmpty) {
    const isWatched = isAnyInSight(play, scene, [squareAt(hazard.origin)]) || (source && play.knows(source));
    const nobody = words`Nobody in sight is caught.`;
    tellAsSeen(play, exposed.length > 0 ? nobody : words`Nobody is caught.`, isWatched ? nobody : null);
  }
  let parts: DamagePart[] = [];
  if (damage && exposed.length > 0) {
    const rolled = rollLots(play, looksEmpty ? undefined : source, [damage], []);
    disclose(play, [], rolled.card, looksEmpty ? null : rolled.card);
    parts = rolled.parts;
  }
  const caught = exposed.map((who) => ({
    who,
    saved:
      !!save &&
      rollSave(play, who, {
        ability: save.ability,
        dc: save.dc,
        against: save.against,
        source: save.source,
        cause: hazard.name,
      }).success,
  }));
  for (const { who, saved } of damage ? caught : []) {
    if (saved && save?.negates) continue;
    takeDamage(play, who, {
      parts: saved ? halved(parts) : parts,
      pv: hazard.pv,
      ranged: true,
      source,
      save: save && { ability: save.ability, saved },
    });
  }
  return caught;
}
