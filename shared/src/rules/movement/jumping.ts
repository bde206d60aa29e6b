import { has, hasKnack } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Combatant } from '../../engine/world.ts';
import { centreOf, feetBetween, spaceAt, squaresToward } from '../../geometry/grid.ts';
import { barriersAcross } from '../../geometry/terrain.ts';
import type { CoverGrade, Square } from '../../model/index.ts';
import { abilityModifier } from '../creatures/stats.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { needsMap } from '../space/battlefield.ts';
import { measureOf, moverOf, terrainAround } from '../space/scene.ts';
import { isFighting } from '../turns/encounter.ts';
import { type Budget, budgetOf } from './budget.ts';
import { cannotFollow } from './footing.ts';
import { cannotMoveBy } from './modes.ts';
import { travel } from './walking.ts';

const RUN_UP_SQUARES = 2;

/** How high a leap has to be, in feet, to clear a low wall. */
const WALL_FEET: Partial<Record<CoverGrade, number>> = { half: 2, 'three-quarters': 4 };

/** In feet, on its own legs. */
export function longJumpOf(who: Combatant, isRunning: boolean): number {
  const [{ sheet }, modifier] = [who, abilityModifier(who, 'str')];
  const score = sheet.is === 'hero' ? sheet.scores.str : 10 + modifier * 2;
  return isRunning ? Math.max(1, score) : Math.max(0, modifier);
}

/** How far and how high it can jump from where it is, in feet. Outside combat there is always time for a run-up. */
export function jumpOf(who: Combatant): { isRunning: boolean; across: number; up: number } {
  const mover = moverOf(who);
  const { now } = mover;
  const modifier = abilityModifier(mover, 'str');
  const isRunning =
    !now.mode && (!isFighting(mover) || hasKnack(mover, 'needsNoRunUp') || now.spent.trail.length > RUN_UP_SQUARES);
  return {
    isRunning,
    across: longJumpOf(mover, isRunning),
    up: isRunning ? Math.max(1, modifier) : 1,
  };
}

const leapOf = (who: Combatant): Budget => ({ ...budgetOf(who, 'run'), leap: true });

export function cannotJump(who: Combatant, to: Square): Refusal {
  const mover = moverOf(who);
  const { isRunning, across, up } = jumpOf(mover);
  const from = mover.now.at;
  const feet = feetBetween(spaceAt(from), spaceAt(to), measureOf(who.world));
  const wall = barriersAcross(terrainAround(who), { from: centreOf(spaceAt(from)), to: centreOf(spaceAt(to)) }).find(
    ({ cover }) => (WALL_FEET[cover] ?? 0) > up,
  );
  const how = isRunning ? '' : ' without a 10 ft run-up';
  return (
    needsMap(who) ??
    cannotMoveBy(mover, 'run') ??
    unless(!has(mover, 'prone') && mover.now.mode !== 'swim', `${mover.name} has no footing to jump from.`) ??
    unless(feet > 0, 'Choose another square.') ??
    unless(feet <= across, `That is ${feet} ft, and ${mover.name} jumps ${across} ft${how}.`) ??
    (wall && `${wall.name}: too high for a leap of ${up} ft${how}.`) ??
    cannotFollow(mover, squaresToward(from, to), leapOf(mover))
  );
}

export const jumpingRules: CreatureRules<'jump'> = {
  jump: {
    cost: 'move',
    check: (who, { to }) => cannotJump(who, to),
    run(play, who, { to, ruling }) {
      const mover = moverOf(who);
      const feet = travel(play, mover, squaresToward(mover.now.at, to), leapOf(mover), ruling);
      tell(play, words`${who} jumps ${feet} ft.`);
    },
  },
};
