import { has, trigger } from '../../engine/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, recordOf } from '../../engine/world.ts';
import { centreOf, fitsIn, isDiagonal, spaceAt, squaresOf } from '../../geometry/grid.ts';
import { stepFeet } from '../../geometry/routes.ts';
import { distanceTo } from '../../geometry/segments.ts';
import { goingOf } from '../../geometry/steps.ts';
import { FEET_PER_SQUARE, type Id, type Square } from '../../model/index.ts';
import { underFire } from '../areas/suppression.ts';
import { provokeOpportunityAttacks } from '../attacks/opportunity.ts';
import { addEffect, ceaseFire, endBrokenGrapples, grappledBy, inflict, removeEffects } from '../creatures/effects.ts';
import { speedOf } from '../creatures/stats.ts';
import { type CreatureRules, unless } from '../rule.ts';
import { isFighting } from '../turns/encounter.ts';
import { noticeHiders } from '../turns/hiding.ts';
import { type Budget, budgetOf, cannotFollow, groundFor, movementLeft, standingCost } from './movement.ts';
import { measureOf, occupantsOf, othersAround, sceneOf, spaceOf, terrainAround } from './scene.ts';

function enter(play: Play, who: Combatant, at: Square, dragged: readonly Combatant[] = []): void {
  const from = who.now.at;
  underFire(play, who.now.scene, () => {
    play.change(who, (it) => Object.assign(it, { at }));
    for (const held of dragged) play.change(held, (it) => Object.assign(it, { at: from }));
    for (const moved of [who, ...dragged]) ceaseFire(play, moved);
  });
  endBrokenGrapples(play, who);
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
  onStep?: (cost: Budget, to: Square) => void,
): number {
  let [feet, { diagonals }] = [0, budget];
  for (const to of asFarAsItGoes(who, path)) {
    const from = who.now.at;
    provokeOpportunityAttacks(play, who, to);
    const footing = groundFor(who).footing(from, to);
    const cost = stepFeet(from, to, diagonals, footing, measureOf(play));
    if (
      who.now.at !== from ||
      footing === 'impassable' ||
      feet + cost > budget.feet ||
      (speedOf(who) === 0 && Number.isFinite(budget.feet))
    )
      break;
    feet += cost;
    if (isDiagonal(from, to)) diagonals++;
    onStep?.({ feet: cost, diagonals }, to);
    enter(play, who, to, grappledBy(who));
    for (const other of othersAround(who))
      if (other.now.status === 'up') trigger(play, other, 'onOtherStep', { mover: who, from });
  }
  noticeHiders(play, who.now.scene);
  return feet;
}

/** Forced movement straight away from something. It provokes nothing, and walls stop it. */
export function push(play: Play, who: Combatant, awayFrom: Combatant, feet: number): void {
  const [[x, y], [fromX, fromY]] = [centreOf(spaceOf(who)), centreOf(spaceOf(awayFrom))];
  const longer = Math.max(Math.abs(x - fromX), Math.abs(y - fromY)) || 1;
  const along = (offset: number): number => (Math.abs(offset) * 2 > longer ? Math.sign(offset) : 0);
  const { span } = spaceOf(who);
  let moved = 0;
  for (; moved < feet; moved += FEET_PER_SQUARE) {
    const { at } = who.now;
    const to: Square = [at[0] + along(x - fromX), at[1] + along(y - fromY)];
    if (!fitsIn({ at: to, span }, sceneOf(who)) || goingOf(terrainAround(who), at, to, span) === 'blocked') break;
    enter(play, who, to);
  }
  tell(play, moved ? words`${who} is pushed ${moved} ft.` : words`${who} has nowhere to be pushed.`);
  if (occupantsOf(play, who.now.scene, spaceOf(who)).length > 1) inflict(play, who, { feature: 'prone' });
}

export function setDoor(play: Play, id: Id, open: boolean): void {
  const door = recordOf(play, 'doors', id);
  underFire(play, door.scene, () => play.put('doors', { ...door, open }));
  noticeHiders(play, door.scene);
}

/** From a square beside the door, or diagonally next to its frame. */
const DOOR_REACH = 1;

export const movementRules: CreatureRules<'move' | 'stand' | 'drop-prone' | 'use-door'> = {
  move: {
    cost: 'move',
    check: (who, { path }) =>
      unless(speedOf(who) > 0, `${who.name}’s speed is 0.`) ?? cannotFollow(who, path, budgetOf(who)),
    run(play, who, { path, ruling }) {
      const budget = { ...budgetOf(who), ...(ruling?.allow && { feet: Number.POSITIVE_INFINITY }) };
      const feet = walk(play, who, path, budget, (step, to) => {
        if (!isFighting(who)) return;
        const { spent, at } = who.now;
        const trail = [...(spent.trail.length > 0 ? spent.trail : [at]), to];
        play.change(who, (it) =>
          Object.assign(it.spent, { feet: spent.feet + step.feet, diagonals: step.diagonals, trail }),
        );
      });
      const stoppedShort = String(who.now.at) !== String(path.at(-1));
      tell(play, words`${who} moves ${feet} ft${stoppedShort ? ' and stops short' : ''}.`);
    },
  },

  stand: {
    cost: 'move',
    check: (who) =>
      unless(has(who, 'prone'), `${who.name} is not Prone.`) ??
      unless(speedOf(who) > 0, `${who.name}’s speed is 0.`) ??
      unless(
        !isFighting(who) || movementLeft(who) >= standingCost(who),
        `Standing takes ${standingCost(who)} ft, and ${who.name} has ${movementLeft(who)} ft.`,
      ),
    run(play, who) {
      if (isFighting(who))
        play.change(who, (it) => Object.assign(it.spent, { feet: it.spent.feet + standingCost(who) }));
      tell(play, words`${who} stands up.`);
      underFire(play, who.now.scene, () => removeEffects(play, who, 'prone'));
      noticeHiders(play, who.now.scene);
    },
  },

  'drop-prone': {
    cost: 'free',
    check: (who) => unless(!has(who, 'prone'), `${who.name} is already Prone.`),
    run(play, who) {
      tell(play, words`${who} drops Prone.`);
      addEffect(play, who, { feature: 'prone' });
    },
  },

  'use-door': {
    cost: 'free',
    check(who, { door: id, open }) {
      const door = recordOf(who.world, 'doors', id);
      const isNear = squaresOf(spaceOf(who)).some(
        (square) => distanceTo(door, centreOf(spaceAt(square))) <= DOOR_REACH,
      );
      return (
        unless(isNear && door.scene === who.now.scene, `${who.name} must be next to the door.`) ??
        unless(door.open !== open, `The door is already ${open ? 'open' : 'closed'}.`)
      );
    },
    run(play, who, { door, open }) {
      tell(play, words`${who} ${open ? 'opens' : 'closes'} a door.`);
      setDoor(play, door, open);
    },
  },
};
