import { bearersOf, has, trigger } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { sameSquare } from '../../geometry/grid.ts';
import type { MoveMode, Ruling, Square } from '../../model/index.ts';
import { meetDevices } from '../areas/devices.ts';
import { underFire } from '../areas/suppression.ts';
import { provokeOpportunityAttacks } from '../attacks/opportunity.ts';
import { startOfNextTurn } from '../creatures/durations.ts';
import { addEffect, ceaseFire, isImmuneTo, removeEffects } from '../creatures/effects.ts';
import { endBrokenGrapples, grappledBy } from '../creatures/grapples.ts';
import { speedOf } from '../creatures/stats.ts';
import { useUp } from '../gear/gear.ts';
import { type CreatureRules, unless } from '../rule.ts';
import { lookAround } from '../sight/exploring.ts';
import { Watch } from '../sight/watch.ts';
import { battlefieldOf } from '../space/battlefield.ts';
import { shieldsOf } from '../space/cover.ts';
import { cueStep } from '../space/cues.ts';
import { mountOf, moverOf, spaceOf, withRiders } from '../space/scene.ts';
import { onlyInCombat } from '../turns/economy.ts';
import { noticeHiders } from '../turns/hiding.ts';
import { isVehicle } from '../vehicles/crew.ts';
import { changeHelm } from '../vehicles/state.ts';
import { facingToward } from '../vehicles/weapons.ts';
import { type Budget, budgetOf, cannotSpendFeet, countsFeet, isOverspent, spendFeet, standingCost } from './budget.ts';
import { cannotFollow, groundFor } from './footing.ts';
import { forceMove } from './forced.ts';
import { cannotMoveBy, heightOf, modesFor, setBearing, usualMode } from './modes.ts';

/** Puts it on a square, with its riders. It leaves behind its own mount or vehicle, and whatever it had to stay put for. */
export function relocate(play: Play, who: Combatant, at: Square): void {
  if (who.now.riding || who.now.aboard)
    play.change(who, (it) => {
      delete it.riding;
      delete it.aboard;
    });
  for (const moved of withRiders(who)) {
    play.put('creatures', { ...moved.now, at });
    breakStance(play, moved);
  }
}

export function breakStance(play: Play, who: Combatant): void {
  ceaseFire(play, who);
  removeEffects(play, who, 'crouching');
  for (const { id, fixed } of who.now.gear) if (fixed) useUp(play, who, id);
}

export function enter(play: Play, who: Combatant, at: Square, dragged: readonly Combatant[] = []): void {
  const from = who.now.at;
  underFire(play, who.now.scene, () => {
    relocate(play, who, at);
    for (const held of dragged) relocate(play, held, from);
  });
  for (const moved of withRiders(who)) {
    lookAround(play, moved);
    endBrokenGrapples(play, moved);
  }
}

export function alertOthers(play: Play, mover: Combatant, feetBefore: (other: Combatant) => number): void {
  for (const other of bearersOf(play, mover.now.scene, 'onOtherStep'))
    if (other !== mover && other.now.status === 'up')
      trigger(play, other, 'onOtherStep', { mover, feetBefore: feetBefore(other) });
}

/** The path was checked against what the seat knew. Something it did not know of can cut it short. */
function asFarAsItGoes(who: Combatant, path: readonly Square[]): Square[] {
  const ground = groundFor(who);
  const blocked = path.findIndex((to, index) => ground.obstacle(path[index - 1] ?? who.now.at, to));
  const open = blocked < 0 ? path : path.slice(0, blocked);
  return open.slice(0, open.findLastIndex((square) => !ground.occupant(square)) + 1);
}

/** Walks a path square by square, with all that it sets off on the way. Gives what it cost. */
export function walk(
  play: Play,
  who: Combatant,
  path: readonly Square[],
  budget: Budget,
  onStep?: (cost: Budget & { mode: MoveMode }, to: Square) => void,
  watch?: Watch,
): number {
  let [feet, left] = [0, budget];
  const squares = asFarAsItGoes(who, path);
  for (const to of squares) {
    const from = who.now.at;
    provokeOpportunityAttacks(play, who, to, budget.mode);
    const ground = groundFor(who, budget);
    const step = ground.step(left, from, to);
    const isHalted = speedOf(who) === 0 && Number.isFinite(budget.feet);
    if (who.now.at !== from || ground.footing(from, to) === 'impassable' || isOverspent(step.left) || isHalted) break;
    feet += step.feet;
    left = step.left;
    onStep?.({ feet: step.feet, diagonals: left.diagonals, mode: step.mode }, to);
    const isMidLeap = budget.leap && to !== squares.at(-1);
    const mode = budget.leap && !isMidLeap ? modesFor(who, 'run')(to) : step.mode;
    setBearing(play, who, mode, mode === 'run' ? Math.max(0, heightOf(who)) : undefined);
    if (isVehicle(who)) changeHelm(play, who, { facing: facingToward(from, to) });
    const wasKnown = play.knows(who);
    enter(play, who, to, grappledBy(who));
    cueStep(play, who, from, wasKnown);
    watch?.step(from, to);
    alertOthers(play, who, (other) => battlefieldOf(other).feet(other, { ...spaceOf(who), at: from }));
    const isStartled = !isMidLeap && meetDevices(play, who, from);
    if (!sameSquare(who.now.at, to) || (isStartled && !ground.occupant(to))) break;
  }
  noticeHiders(play, who.now.scene);
  return feet;
}

/** A walk on its own turn, paid for out of its speed. The GM's leave waives the limit, not the count. */
export function travel(
  play: Play,
  who: Combatant,
  path: readonly Square[],
  budget: Budget,
  ruling?: Ruling,
  watch?: Watch,
): number {
  const allowed = ruling?.allow ? { ...budget, feet: Number.POSITIVE_INFINITY, feetBy: undefined } : budget;
  return walk(
    play,
    who,
    path,
    allowed,
    ({ feet, diagonals, mode }, to) => {
      if (!countsFeet(who)) return;
      const { spent, at } = who.now;
      const trail = [...(spent.trail.length > 0 ? spent.trail : [at]), to];
      spendFeet(play, who, feet, mode);
      play.put('creatures', { ...who.now, spent: { ...who.now.spent, diagonals, trail } });
    },
    watch,
  );
}

/** Forced movement straight away from something. It provokes nothing, and walls stop it. */
export const push = (play: Play, who: Combatant, awayFrom: Combatant, feet: number): void =>
  forceMove(play, who, spaceOf(awayFrom), feet);

export const MOVE_VERBS: Record<MoveMode, string> = {
  run: 'moves',
  climb: 'climbs',
  swim: 'swims',
  fly: 'flies',
  burrow: 'burrows',
};

export const movementRules: CreatureRules<'move' | 'stand' | 'drop-prone' | 'crouch'> = {
  move: {
    cost: 'move',
    check: (who, { path, mode }) =>
      cannotMoveBy(moverOf(who), mode) ?? cannotFollow(moverOf(who), path, budgetOf(who, mode)),
    run(play, who, { path, mode, ruling }) {
      const verb = mountOf(who) ? 'rides' : who.now.aboard ? 'drives' : MOVE_VERBS[mode ?? 'run'];
      const watch = new Watch(play, who);
      const feet = travel(play, moverOf(who), path, budgetOf(who, mode), ruling, watch);
      const stoppedShort = String(who.now.at) !== String(path.at(-1));
      watch.tell(words`${who} ${verb} ${feet} ft${stoppedShort ? ' and stops short' : ''}.`, verb);
    },
  },

  stand: {
    cost: 'move',
    check: (who) =>
      unless(has(who, 'prone'), `${who.name} is not Prone.`) ??
      unless(speedOf(who) > 0, `${who.name}’s speed is 0.`) ??
      cannotSpendFeet(who, standingCost(who), usualMode(who, true), 'Standing'),
    run(play, who) {
      spendFeet(play, who, standingCost(who), usualMode(who, true));
      tell(play, words`${who} stands up.`);
      underFire(play, who.now.scene, () => removeEffects(play, who, 'prone'));
      noticeHiders(play, who.now.scene);
    },
  },

  'drop-prone': {
    cost: 'free',
    check: (who) =>
      unless(!has(who, 'prone'), `${who.name} is already Prone.`) ??
      unless(!isImmuneTo(who, 'prone'), `${who.name} cannot be Prone.`),
    run(play, who) {
      tell(play, words`${who} drops Prone.`);
      addEffect(play, who, { feature: 'prone' });
    },
  },

  crouch: {
    cost: 'free',
    check: (who) =>
      onlyInCombat(who) ??
      unless(shieldsOf(who).length > 0, `${who.name} holds no shield to crouch behind.`) ??
      unless(!has(who, 'crouching'), `${who.name} is already crouching.`) ??
      unless(who.now.spent.feet === 0 && !mountOf(who), 'Crouching behind a shield takes a turn without moving.'),
    run(play, who) {
      addEffect(play, who, { feature: 'crouching', ends: startOfNextTurn(who) });
      tell(play, words`${who} crouches behind the shield.`);
    },
  },
};
