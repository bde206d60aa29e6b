import { has } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, everyoneIn, required } from '../../engine/world.ts';
import { centreOf, squareAt } from '../../geometry/grid.ts';
import { FEET_PER_SQUARE, type Id } from '../../model/index.ts';
import { isRunning } from '../chase/record.ts';
import { endOfThisTurn, startOfNextTurn } from '../creatures/durations.ts';
import { addEffect, inflict } from '../creatures/effects.ts';
import { endBrokenGrapples } from '../creatures/grapples.ts';
import { sizeOf, sizesLarger, speedOf } from '../creatures/stats.ts';
import { type CreatureRules, given, type Refusal, unless } from '../rule.ts';
import { hasNoMap } from '../space/battlefield.ts';
import { outOfReach } from '../space/cover.ts';
import { stateFeet } from '../space/mapless.ts';
import { freeSquareNear } from '../space/placing.ts';
import { areAllies, mountOf, namedIn, riderOf, spaceOf } from '../space/scene.ts';
import { spanOfSize } from '../space/span.ts';
import { hinderedFrom, onlyInCombat } from '../turns/economy.ts';
import { isFighting, isTurnOf } from '../turns/encounter.ts';
import { joinCombat } from '../turns/initiative.ts';
import { spendFeet, standingCost } from './budget.ts';
import { fall } from './height.ts';
import { heightOf, isAloft, setBearing, usualMode } from './modes.ts';
import { relocate } from './walking.ts';

/** Puts a rider on the free square nearest to its mount or vehicle. */
export function setDown(play: Play, rider: Combatant, mount: Combatant): void {
  const { scene } = rider.now;
  const at = rider.now.aboard ? squareAt(centreOf(spaceOf(mount))) : rider.now.at;
  relocate(play, rider, freeSquareNear(play, scene, at, spanOfSize(sizeOf(rider))) ?? at);
  if (hasNoMap(rider)) {
    const { stated, statedTo } = mount.now;
    play.change(rider, (it) => Object.assign(it, given({ stated })));
    for (const other of everyoneIn(play, scene)) {
      const feet = other === mount ? FEET_PER_SQUARE : statedTo?.[other.id]?.feet;
      if (other !== rider && feet !== undefined) stateFeet(play, rider, other, feet);
    }
  }
}

/** Gets a rider off. Off a mount in the air, it falls. */
export function unseat(play: Play, rider: Combatant): void {
  const mount = mountOf(rider);
  if (!mount) return;
  setDown(play, rider, mount);
  if (isAloft(rider)) fall(play, rider);
}

/** Neither of the two can be Prone or Incapacitated and the rider stay up. */
export function unseatIfFelled(play: Play, who: Combatant): void {
  const rider = mountOf(who) ? who : riderOf(who);
  if (!rider || (!has(who, 'prone') && !has(who, 'incapacitated'))) return;
  tell(play, words`${rider} comes off the mount.`);
  unseat(play, rider);
  inflict(play, rider, { feature: 'prone' });
}

export function isOnMovingMount(who: Combatant): boolean {
  const mount = mountOf(who);
  return !!mount && (isRunning(who) || (isTurnOf(who) && mount.now.spent.feet > 0));
}

export function cannotClimbOnOrOff(who: Combatant): Refusal {
  const feet = standingCost(who);
  const left = speedOf(who) * (1 + who.now.spent.dashes) - who.now.spent.feet;
  return (
    unless(speedOf(who) > 0 && !has(who, 'prone'), `${who.name} has to be up and free to move.`) ??
    unless(!isFighting(who) || feet <= left, `That takes ${feet} ft, and ${who.name} has ${Math.max(0, left)} ft.`)
  );
}

const requiredMount = (who: Combatant): Combatant => required(mountOf(who), `${who.name} is not riding.`);

/** Not even the GM can allow a second rider. */
function freeMount(who: Combatant, id: Id): Combatant {
  const mount = namedIn(who.world, who.now.scene, id);
  const isFree = (each: Combatant): boolean => !mountOf(each) && !riderOf(each) && !each.now.helm && !each.now.aboard;
  return required(mount !== who && isFree(who) && isFree(mount) ? mount : undefined, 'One mount carries one rider.');
}

export const mountRules: CreatureRules<'mount' | 'dismount' | 'direct-mount'> = {
  mount: {
    cost: 'move',
    check(who, { target }) {
      const mount = freeMount(who, target);
      return (
        unless(
          areAllies(who, mount) && sizesLarger(mount, who) > 0,
          'A mount is an ally, and larger than its rider.',
        ) ??
        unless(!has(mount, 'prone') && !has(mount, 'incapacitated'), `${mount.name} is in no state to be ridden.`) ??
        outOfReach(who, mount) ??
        cannotClimbOnOrOff(who)
      );
    },
    run(play, who, { target }) {
      const mount = freeMount(who, target);
      spendFeet(play, who, standingCost(who), usualMode(who));
      tell(play, words`${who} mounts ${mount}.`);
      relocate(play, who, mount.now.at);
      setBearing(play, who, mount.now.mode ?? 'run', heightOf(mount));
      play.change(who, (it) => Object.assign(it, { riding: mount.id }));
      endBrokenGrapples(play, who);
      if (isFighting(who) && !isFighting(mount)) joinCombat(play, mount);
    },
  },

  dismount: {
    cost: 'move',
    check: (who) => unless(mountOf(who), `${who.name} is not riding.`) ?? cannotClimbOnOrOff(who),
    run(play, who) {
      tell(play, words`${who} gets off ${requiredMount(who)}.`);
      spendFeet(play, who, standingCost(who), usualMode(who));
      unseat(play, who);
    },
  },

  'direct-mount': {
    cost: 'bonus',
    check: (who, { action }) =>
      onlyInCombat(who) ??
      hinderedFrom(requiredMount(who), 'action') ??
      (action === 'dash' ? hinderedFrom(requiredMount(who), 'dash') : undefined),
    run(play, who, { action }) {
      const mount = requiredMount(who);
      tell(play, words`${who} urges ${mount} to ${action}.`);
      if (action === 'dash') play.change(mount, (it) => it.spent.dashes++);
      else if (action === 'dodge') addEffect(play, mount, { feature: 'dodging', ends: startOfNextTurn(who) });
      else addEffect(play, mount, { feature: 'disengaged', ends: endOfThisTurn(who) });
    },
  },
};
