import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, maybeCombatant } from '../../engine/world.ts';
import { centreOf, feetBetween, fitsIn, type Space, sameSquare } from '../../geometry/grid.ts';
import { goingOf } from '../../geometry/steps.ts';
import { FEET_PER_SQUARE, type Square } from '../../model/index.ts';
import { meetDevices } from '../areas/devices.ts';
import { inflict } from '../creatures/effects.ts';
import { endBrokenGrapples } from '../creatures/grapples.ts';
import { type GmRules, unless } from '../rule.ts';
import { hasNoMap } from '../space/battlefield.ts';
import { statedFeet, stateFeet } from '../space/mapless.ts';
import { placeNamed, sceneOf, spaceOf, terrainAround } from '../space/scene.ts';
import { noticeHiders } from '../turns/hiding.ts';
import { groundFor } from './footing.ts';
import { heightOf, isWaterFor, setBearing } from './modes.ts';
import { tethersOn } from './tethers.ts';
import { breakStance, enter } from './walking.ts';

/** Gives how many feet it went. */
function slide(play: Play, who: Combatant, source: Space, feet: number, pull: boolean): number {
  const [[x, y], [fromX, fromY]] = [centreOf(spaceOf(who)), centreOf(source)];
  const longer = Math.max(Math.abs(x - fromX), Math.abs(y - fromY)) || 1;
  const along = (offset: number): number => (Math.abs(offset) * 2 > longer ? Math.sign(pull ? -offset : offset) : 0);
  const { span } = spaceOf(who);
  let moved = 0;
  while (moved < feet) {
    const { at } = who.now;
    const to: Square = [at[0] + along(x - fromX), at[1] + along(y - fromY)];
    const isAlongside =
      pull && feetBetween({ at, span }, { ...source, height: 0 }, 'squares') <= (source.of ? FEET_PER_SQUARE : 0);
    const isBarred = !fitsIn({ at: to, span }, sceneOf(who)) || goingOf(terrainAround(who), at, to, span) === 'blocked';
    if (isAlongside || isBarred || sameSquare(at, to) || tethersOn(who)(at, to)) break;
    moved += FEET_PER_SQUARE;
    enter(play, who, to);
    if (heightOf(who) === 0 && isWaterFor(who, to)) setBearing(play, who, 'swim');
    meetDevices(play, who, at);
    if (!sameSquare(who.now.at, to)) break;
  }
  return moved;
}

function restate(play: Play, who: Combatant, source: Space, feet: number, pull: boolean): number {
  const other = maybeCombatant(play, source.of);
  const before = other ? statedFeet(who, other) : 0;
  const moved = other && pull ? Math.min(feet, Math.max(0, before - FEET_PER_SQUARE)) : feet;
  if (other) stateFeet(play, who, other, before + (pull ? -moved : moved));
  breakStance(play, who);
  endBrokenGrapples(play, who);
  return moved;
}

/** Straight away from something, or toward it. It provokes nothing, and walls stop it, as a vehicle's do. */
export function forceMove(play: Play, who: Combatant, source: Space, feet: number, pull = false): void {
  const moved = who.now.aboard ? 0 : (hasNoMap(who) ? restate : slide)(play, who, source, feet, pull);
  const verb = pull ? 'pulled' : 'pushed';
  tell(play, moved ? words`${who} is ${verb} ${moved} ft.` : words`${who} has nowhere to be ${verb}.`);
  if (!hasNoMap(who) && groundFor(who).occupant(who.now.at)) inflict(play, who, { feature: 'prone' });
}

export const forcedRules: GmRules<'force-move'> = {
  'force-move': {
    check: (world, { target, from }) =>
      unless(target !== from, 'Choose another creature, or a square.') ??
      void placeNamed(world, combatant(world, target).now.scene, from),
    run(play, { target, from, feet, pull }) {
      const who = combatant(play, target);
      forceMove(play, who, placeNamed(play, who.now.scene, from), feet, pull);
      noticeHiders(play, who.now.scene);
    },
  },
};
