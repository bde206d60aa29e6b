import { has, knacksOf } from '../../engine/features/hooks.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { MOVE_MODES, type MoveMode, type Square } from '../../model/index.ts';
import { endEffects } from '../creatures/effects.ts';
import { listedSpeeds, speedIn, speedOf, speedUsedBy } from '../creatures/stats.ts';
import { type Refusal, unless } from '../rule.ts';
import { moverOf, sceneOf, terrainAround, withRiders } from '../space/scene.ts';
import { isBuilt, vehicleOf } from '../vehicles/crew.ts';

export const heightOf = (who: Combatant): number => who.now.height ?? 0;

export const isAloft = (who: Combatant): boolean => who.now.mode === 'fly' && heightOf(who) > 0;

export const isBurrowed = (who: Combatant): boolean => who.now.mode === 'burrow' && heightOf(who) < 0;

export function isUnderwater(who: Combatant): boolean {
  const vehicle = vehicleOf(who);
  if (vehicle) return !isBuilt(vehicle, 'enclosed') && isUnderwater(vehicle);
  return !!sceneOf(who).underwater || (who.now.mode === 'swim' && heightOf(who) < 0);
}

const livesInWater = (who: Combatant): boolean => !!listedSpeeds(who).swim;

/** It is under water, and was not made for it. */
export const isFloundering = (who: Combatant): boolean => isUnderwater(who) && !livesInWater(who);

export const isWaterFor = (who: Combatant, at: Square): boolean =>
  !!sceneOf(who).underwater || (heightOf(who) <= 0 && terrainAround(who).isWater(at));

export const isNaturalMode = (who: Combatant, mode: MoveMode): boolean =>
  speedUsedBy(who, mode) === mode || knacksOf(who, 'naturalModes').some((modes) => modes.includes(mode));

/** How it gets about when nobody says otherwise. */
export function usualMode(who: Combatant, isUpright = !has(who, 'prone')): MoveMode {
  const speeds = listedSpeeds(who);
  if (isBurrowed(who)) return 'burrow';
  if (isUnderwater(who)) return 'swim';
  if (isAloft(who) || (isUpright && (speeds.fly ?? 0) > (speeds.run ?? 0))) return 'fly';
  if (isWaterFor(who, who.now.at)) return 'swim';
  return MOVE_MODES.find((mode) => speeds[mode]) ?? 'run';
}

/** The mode of a step onto each square. Running turns to swimming at the water's edge, and back. */
export function modesFor(who: Combatant, chosen: MoveMode | undefined): (to: Square) => MoveMode {
  const mode = chosen ?? usualMode(who);
  const wades =
    mode === 'run' || (!chosen && mode === 'swim' && isWaterFor(who, who.now.at) && !!listedSpeeds(who).run);
  return (to) => (wades ? (isWaterFor(who, to) ? 'swim' : 'run') : mode);
}

export function cannotMoveBy(who: Combatant, mode: MoveMode = usualMode(who)): Refusal {
  const needsTheMeans = mode === 'fly' || mode === 'burrow';
  return (
    unless(speedOf(who) > 0, `${who.name}’s speed is 0.`) ??
    unless(speedIn(who, mode) > 0 && (!needsTheMeans || isNaturalMode(who, mode)), `${who.name} cannot ${mode}.`) ??
    unless(mode === 'fly' || !isAloft(who), `${who.name} is in the air. Land first.`) ??
    unless(mode === 'burrow' || !isBurrowed(who), `${who.name} is under the ground. Come up first.`) ??
    unless(!has(who, 'prone') || mode === usualMode(who) || mode === 'run', `${who.name} is Prone, and can only crawl.`)
  );
}

/** The modes that it could move by now. */
export const modesOpenTo = (who: Combatant): MoveMode[] =>
  MOVE_MODES.filter((mode) => !cannotMoveBy(moverOf(who), mode));

/** Records how it is moving and how high it is, its rider with it. Water puts out flames. */
export function setBearing(play: Play, who: Combatant, mode: MoveMode, height = heightOf(who)): void {
  for (const each of withRiders(who)) {
    if (mode === 'run' && height === 0 && each.now.mode === undefined && each.now.height === undefined) continue;
    play.change(each, (it) => {
      if (mode === 'run' || it.aboard) delete it.mode;
      else it.mode = mode;
      if (height === 0) delete it.height;
      else it.height = height;
    });
    if (each.now.mode === 'swim') endEffects(play, each, 'burning');
  }
}
