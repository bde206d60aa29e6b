import { hasKnack, knacksOf } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, maybeCombatant } from '../../engine/world.ts';
import { type CommandOf, FEET_PER_SQUARE, type MoveMode } from '../../model/index.ts';
import { underFire } from '../areas/suppression.ts';
import { isInside, outrunZones, zonesAround } from '../areas/zones.ts';
import { provoke } from '../attacks/opportunity.ts';
import { endBrokenGrapples, grappledBy } from '../creatures/grapples.ts';
import { speedOf } from '../creatures/stats.ts';
import { reachOf } from '../gear/gear.ts';
import { type CreatureRules, type GmRules, given, unless } from '../rule.ts';
import { hasNoMap } from '../space/battlefield.ts';
import { forgetStated, stateFeet, stateToward } from '../space/mapless.ts';
import { areAllies, feetTo, livingIn, moverOf, namedIn, othersAround } from '../space/scene.ts';
import { isFighting } from '../turns/encounter.ts';
import { noticeHiders } from '../turns/hiding.ts';
import { cannotSpendFeet, spendFeet } from './budget.ts';
import { isLaboured } from './footing.ts';
import { cannotMoveBy, usualMode } from './modes.ts';
import { alertOthers, breakStance, MOVE_VERBS } from './walking.ts';

function shiftCost(mover: Combatant, feet: number, mode: MoveMode): number {
  const isMired =
    !hasKnack(mover, 'ignoresDifficultGround') && zonesAround(mover, 'difficult').some((zone) => isInside(mover, zone));
  return feet * (isLaboured(mover, mode) || isMired ? 2 : 1);
}

/** Moves toward one creature add up to a straight run at it, and any other move ends the run. */
function noteApproach(play: Play, mover: Combatant, goal: Combatant | undefined, feet: number): void {
  if (!isFighting(mover)) return;
  play.change(mover, ({ spent }) => {
    const earlier = spent.approach?.toward === goal?.id ? (spent.approach?.feet ?? 0) : 0;
    if (goal) spent.approach = { toward: goal.id, feet: earlier + feet };
    else delete spent.approach;
  });
}

/** The ranges that a move changes. Heading anywhere takes it out of the reach of whoever else it was up against. */
function rangesAfter(mover: Combatant, { feet, toward, awayFrom }: CommandOf<'shift'>): Map<Combatant, number> {
  const ranges = new Map<Combatant, number>();
  const [goal, fled] = [toward, awayFrom].map((id) =>
    id ? moverOf(namedIn(mover.world, mover.now.scene, id)) : undefined,
  );
  if (!goal && !fled) return ranges;
  const dragged = grappledBy(mover);
  for (const other of livingIn(mover.world, mover.now.scene)) {
    const isLeft = other === fled || (!areAllies(mover, other) && feetTo(mover, other) <= reachOf(other));
    if (isLeft && !dragged.includes(other)) ranges.set(other, feetTo(mover, other) + feet);
  }
  if (goal) ranges.set(goal, Math.max(FEET_PER_SQUARE, feetTo(mover, goal) - feet));
  return ranges;
}

export const shiftRules: CreatureRules<'shift'> = {
  shift: {
    cost: 'move',
    check(who, command) {
      const mover = moverOf(who);
      const { feet, toward, awayFrom, mode = usualMode(mover) } = command;
      return (
        unless(hasNoMap(who), 'This scene has a map: move by squares.') ??
        unless(!toward || !awayFrom, 'Move toward one creature, or away from one.') ??
        unless(!rangesAfter(mover, command).has(mover), 'Choose another creature.') ??
        cannotMoveBy(mover, mode) ??
        unless(
          knacksOf(mover, 'tether').every((length) => feet <= length),
          `${mover.name} is tied too short for that.`,
        ) ??
        cannotSpendFeet(mover, shiftCost(mover, feet, mode), mode)
      );
    },
    run(play, who, command) {
      const mover = moverOf(who);
      const { feet, toward, awayFrom, mode = usualMode(mover) } = command;
      const ranges = rangesAfter(mover, command);
      provoke(play, mover, (opponent) => ranges.get(moverOf(opponent)) ?? feetTo(opponent, mover), mode);
      if (speedOf(mover) === 0) return;
      spendFeet(play, mover, shiftCost(mover, feet, mode), mode);
      const before = new Map(othersAround(mover).map((other) => [other, feetTo(mover, other)]));
      for (const [other, range] of ranges) stateFeet(play, mover, other, range);
      const goal = maybeCombatant(play, toward);
      noteApproach(play, mover, goal, goal ? (before.get(goal) ?? 0) - feetTo(mover, goal) : 0);
      outrunZones(play, mover, feet);
      breakStance(play, who);
      endBrokenGrapples(play, who);
      const other = maybeCombatant(play, toward ?? awayFrom);
      const plain = words`${who} ${MOVE_VERBS[mode]} ${feet} ft`;
      tell(play, other ? words`${plain}, and is ${feetTo(who, other)} ft from ${other}.` : words`${plain}.`);
      alertOthers(play, mover, (watcher) => before.get(watcher) ?? 0);
    },
  },
};

export const statingRules: GmRules<'state-range'> = {
  'state-range': {
    check: (world, { target, from }) =>
      unless(hasNoMap(combatant(world, target)), 'This scene has a map, which settles range and cover.') ??
      (from === undefined ? undefined : void namedIn(world, combatant(world, target).now.scene, from)) ??
      unless(target !== from, 'Choose another creature.'),
    run(play, { target, from, feet, cover, av }) {
      const who = combatant(play, target);
      const other = from ? namedIn(play, who.now.scene, from) : undefined;
      const shelter = cover ? { cover, av } : {};
      const said = [
        ...(feet === undefined ? [] : [`is ${feet} ft away`]),
        ...(cover ? [`has ${cover === 'none' ? 'no' : cover} cover`] : []),
      ].join(' and ');
      tell(play, words`${other ? words`To ${other}, ` : ''}${who} ${said || 'is at the usual range, in the open'}.`);
      underFire(play, who.now.scene, () => {
        if (!said) forgetStated(play, who, other);
        else if (other) {
          stateToward(play, who, other, shelter);
          if (feet !== undefined) stateFeet(play, who, other, feet);
        } else {
          const stated = { ...who.now.stated, ...shelter, ...given({ feet }) };
          // A new range toward everyone outdates what was said of pairs.
          if (feet !== undefined) forgetStated(play, who);
          play.change(who, (it) => Object.assign(it, { stated }));
        }
      });
      endBrokenGrapples(play, who);
      noticeHiders(play, who.now.scene);
    },
  },
};
