import { has, hasKnack } from '../../../../engine/features/hooks.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { FEET_PER_SQUARE } from '../../../../model/index.ts';
import { removeEffects } from '../../../../rules/creatures/effects.ts';
import { speedOf } from '../../../../rules/creatures/stats.ts';
import { spendFeet } from '../../../../rules/movement/budget.ts';
import { jumpOf, longJumpOf } from '../../../../rules/movement/jumping.ts';
import { usualMode } from '../../../../rules/movement/modes.ts';
import { type CreatureRules, type Refusal, unless } from '../../../../rules/rule.ts';
import { isWalledOff } from '../../../../rules/space/cover.ts';
import { feetTo, spaceOf } from '../../../../rules/space/scene.ts';
import { isFighting } from '../../../../rules/turns/encounter.ts';
import { toppleIfDriverless } from '../../../../rules/vehicles/crashes.ts';
import {
  isBuilt,
  isHangingOn,
  requiredRide,
  rollingUnder,
  SEIZED_WHEEL,
  vehicleOf,
} from '../../../../rules/vehicles/crew.ts';
import { cannotSit, fitToBoard, seat, vehicleNamed } from '../../../../rules/vehicles/seats.ts';
import { outOfConvoy } from './behind.ts';
import { fallen, fallOff, holdOn, setHold } from './falls.ts';
import { moveAboutInside } from './quirks.ts';

/** The outside of a vehicle is difficult ground, so a square of it costs 10 ft, and a run-up of two costs 20. */
export const CLAMBER_FEET = 10;
const RUN_UP_FEET = 20;
/** In squares: two to run along, and one to start from. */
const RUNWAY = 3;

/** Its own, where the usual count is of its vehicle's. */
export const ownFeetLeft = (who: Combatant): number =>
  Math.max(0, speedOf(who) * (1 + who.now.spent.dashes) - who.now.spent.feet);

const lacksFeet = (who: Combatant, feet: number): Refusal =>
  unless(speedOf(who) > 0, `${who.name}’s speed is 0.`) ??
  unless(
    !isFighting(who) || feet <= ownFeetLeft(who),
    `That takes ${feet} ft, and ${who.name} has ${ownFeetLeft(who)} ft.`,
  );

export interface Leap {
  onto: Combatant;
  /** The feet of open road between them, and the most that it can clear. */
  gap: number;
  reach: number;
  isRunning: boolean;
  feet: number;
  /** From the road it only catches hold. */
  hold: 'outside' | 'dragged';
}

export function planLeap(who: Combatant, target: string): Leap {
  const [onto, own] = [vehicleNamed(who, target), vehicleOf(who)];
  const gap = Math.max(0, feetTo(who, onto) - FEET_PER_SQUARE);
  const isFree = own ? hasKnack(who, 'needsNoRunUp') : jumpOf(who).isRunning;
  const hasRunway = !!own && who.now.aboard?.hold === 'outside' && spaceOf(own).span >= RUNWAY;
  const isRunning = gap > longJumpOf(who, false) && (isFree || hasRunway);
  const feet = Math.max(FEET_PER_SQUARE, gap) + (isRunning && !isFree ? RUN_UP_FEET : 0);
  return { onto, gap, reach: longJumpOf(who, isRunning), isRunning, feet, hold: own ? 'outside' : 'dragged' };
}

const lacksWindow = (vehicle: Combatant | undefined): Refusal =>
  vehicle && unless(!isBuilt(vehicle, 'enclosed'), `${vehicle.name} has no window to climb through.`);

const sealedIn = (who: Combatant): Refusal => (isHangingOn(who) ? undefined : lacksWindow(vehicleOf(who)));

function cannotLeap(who: Combatant, target: string): Refusal {
  const { onto, gap, reach, isRunning, feet } = planLeap(fitToBoard(who), target);
  return (
    outOfConvoy(onto) ??
    unless(onto !== vehicleOf(who), 'Choose another vehicle.') ??
    unless(who.now.aboard?.hold !== 'dragged', `${who.name} has to climb up first.`) ??
    sealedIn(who) ??
    unless(gap === 0 || !has(who, 'prone'), `${who.name} has to stand up first.`) ??
    unless(!isWalledOff(who, spaceOf(onto)), 'A wall is in the way.') ??
    unless(
      gap <= reach,
      `The gap is ${gap} ft, and ${who.name} jumps ${reach} ft${isRunning ? '' : ' without a run-up along the outside'}.`,
    ) ??
    lacksFeet(who, feet)
  );
}

/** Gives false if that has stopped it. */
function setOff(play: Play, who: Combatant, feet: number): boolean {
  spendFeet(play, who, feet, usualMode(who));
  moveAboutInside(play, who);
  removeEffects(play, who, ({ feature }) => feature === SEIZED_WHEEL || feature === fallen.id);
  return who.now.status === 'up';
}

export const leapingRules: CreatureRules<'leap' | 'clamber' | 'bail-out'> = {
  leap: {
    cost: 'move',
    check: (who, { target }) => outOfConvoy(who) ?? cannotLeap(who, target),
    run(play, who, { target }) {
      const [{ onto, gap, feet, hold }, left] = [planLeap(who, target), vehicleOf(who)];
      if (!setOff(play, who, feet)) return;
      tell(
        play,
        left
          ? words`${who} leaps ${gap > 0 ? `${gap} ft` : 'across'} onto ${onto}.`
          : words`${who} grabs at ${onto}, to be dragged along.`,
      );
      seat(play, who, onto);
      setHold(play, who, hold);
      toppleIfDriverless(play, left);
      holdOn(play, who);
    },
  },

  clamber: {
    cost: 'move',
    check(who, { to }) {
      const [vehicle, hold] = [requiredRide(who), who.now.aboard?.hold];
      const barred =
        to === 'outside'
          ? (outOfConvoy(who) ?? unless(hold !== 'outside', `${who.name} is already outside.`) ?? sealedIn(who))
          : (unless(hold, `${who.name} is already inside.`) ??
            unless(hold !== 'dragged', `${who.name} has to climb up first.`) ??
            lacksWindow(vehicle) ??
            cannotSit(who, vehicle));
      return barred ?? lacksFeet(who, CLAMBER_FEET);
    },
    run(play, who, { to }) {
      const [vehicle, isDragged] = [requiredRide(who), who.now.aboard?.hold === 'dragged'];
      if (!setOff(play, who, CLAMBER_FEET)) return;
      tell(play, words`${who} climbs ${to === 'inside' ? 'into' : isDragged ? 'up onto' : 'out onto'} ${vehicle}.`);
      setHold(play, who, to === 'inside' ? undefined : to);
      if (isDragged) removeEffects(play, who, 'prone');
      toppleIfDriverless(play, vehicle);
      if (to === 'inside') moveAboutInside(play, who);
      else holdOn(play, who);
    },
  },

  'bail-out': {
    cost: 'move',
    check: (who) => unless(rollingUnder(requiredRide(who)), 'The road is not rolling.') ?? sealedIn(who),
    run: (play, who) => fallOff(play, who, 'jumps'),
  },
};
