import type { DamagePart, Save } from '../../engine/features/facts.ts';
import { disclose, tellAsSeen, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, recordOf, type World } from '../../engine/world.ts';
import {
  centreOf,
  levelsBetween,
  spaceAt,
  squareAt,
  squaresInRadius,
  squaresOf,
  touchesAny,
} from '../../geometry/grid.ts';
import { type Stance, traceLineOfFire } from '../../geometry/lines-of-fire.ts';
import { lengthOf } from '../../geometry/segments.ts';
import {
  ABILITY_NAMES,
  type Ability,
  type DamageType,
  FEET_PER_SQUARE,
  type Hazard,
  type Id,
  type Square,
} from '../../model/index.ts';
import { halved, rollLots, takeDamage } from '../harm/damage.ts';
import { rollSave } from '../rolls/checks.ts';
import { isAnyInSight } from '../sight/party-sight.ts';
import { battlefieldOf, isMapless } from '../space/battlefield.ts';
import { isSheltered, isShielded } from '../space/cover.ts';
import { cueArea } from '../space/cues.ts';
import { statedAround } from '../space/mapless.ts';
import { bodiesIn, measureOf, offTheMap, terrainOf } from '../space/scene.ts';
import { offerDives } from './dives.ts';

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
