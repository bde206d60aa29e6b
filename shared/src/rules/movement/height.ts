import { bearersOf, has, hasKnack, verdictOf } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant } from '../../engine/world.ts';
import { collide } from '../../geometry/grid.ts';
import type { MoveMode } from '../../model/index.ts';
import { underFire } from '../areas/suppression.ts';
import { provoke } from '../attacks/opportunity.ts';
import { inflict } from '../creatures/effects.ts';
import { endBrokenGrapples, grappledBy } from '../creatures/grapples.ts';
import { listedSpeeds, speedOf } from '../creatures/stats.ts';
import { rollDamage, takeDamage } from '../harm/damage.ts';
import { type CreatureRules, type GmRules, type Refusal, unless } from '../rule.ts';
import { battlefieldOf, needsMap } from '../space/battlefield.ts';
import { mountOf, moverOf, othersAround, riderOf, sceneOf, sharesSpace, spaceOf } from '../space/scene.ts';
import { crashLand } from '../vehicles/crashes.ts';
import { isVehicle, vehicleOf } from '../vehicles/crew.ts';
import { cannotSpendFeet, spendFeet } from './budget.ts';
import { isLaboured } from './footing.ts';
import { cannotMoveBy, heightOf, isAloft, isUnderwater, isWaterFor, setBearing, usualMode } from './modes.ts';
import { breakStance, MOVE_VERBS } from './walking.ts';

const HARMLESS_FALL = 10;
const FEET_PER_DIE = 10;

export function fall(play: Play, who: Combatant, feet = heightOf(who)): void {
  if (
    feet > HARMLESS_FALL &&
    verdictOf(play, bearersOf(play, who.now.scene, 'beforeFall'), 'beforeFall', { faller: who })
  ) {
    setBearing(play, who, 'fly');
    return;
  }
  const fallers = [who, riderOf(who) ?? []].flat();
  play.change(who, (it) => delete it.riding);
  underFire(play, who.now.scene, () => setBearing(play, who, 'run', Math.max(0, heightOf(who) - feet)));
  if (isWaterFor(who, who.now.at)) setBearing(play, who, 'swim');
  if (isVehicle(who)) crashLand(play, who, feet);
  for (const faller of fallers.filter((one) => !isVehicle(one))) {
    tell(play, words`${faller} falls ${feet} ft.`);
    breakStance(play, faller);
    endBrokenGrapples(play, faller);
    if (feet <= HARMLESS_FALL || faller.now.status === 'dead') continue;
    const parts = rollDamage(play, faller, `${Math.floor(feet / FEET_PER_DIE)}d8`, 'bludgeoning', 'Falling');
    if (takeDamage(play, faller, { parts, falling: true }) > 0) inflict(play, faller, { feature: 'prone' });
  }
}

/** A flyer that can no longer fly comes down. A rider is held up by its mount. */
export function fallIfGrounded(play: Play, who: Combatant): void {
  if (!isAloft(who) || mountOf(who) || (hasKnack(who, 'hovers') && who.now.status === 'up')) return;
  if (has(who, 'incapacitated') || has(who, 'prone') || speedOf(who) === 0) fall(play, who);
}

/** How it would get to a height, and the feet that it would take. */
export function planHeight(who: Combatant, to: number, chosen?: MoveMode): { mode: MoveMode; feet: number } {
  const mover = moverOf(who);
  const usual = usualMode(mover);
  const isBelow = Math.min(to, heightOf(mover)) < 0;
  const down =
    isUnderwater(mover) || isWaterFor(mover, mover.now.at) || !listedSpeeds(mover).burrow ? 'swim' : 'burrow';
  const up = listedSpeeds(mover).fly ? 'fly' : 'climb';
  const mode = chosen ?? (usual === 'burrow' || isUnderwater(mover) ? usual : isBelow ? down : up);
  return { mode, feet: Math.abs(to - heightOf(mover)) * (isLaboured(mover, mode) ? 2 : 1) };
}

function wrongWay(who: Combatant, to: number, mode: MoveMode): Refusal {
  const [low, high] = [Math.min(to, heightOf(who)), Math.max(to, heightOf(who))];
  if (mode === 'run') return 'Changing height takes climbing, flying, swimming or burrowing.';
  if (mode === 'climb' || mode === 'fly') return unless(low >= 0, `Nobody can ${mode} below the surface.`);
  return unless(high <= 0 || sceneOf(who).underwater, `Nobody can ${mode} above the surface.`);
}

export const heightRules: CreatureRules<'change-height'> = {
  'change-height': {
    cost: 'move',
    check(who, { to, mode: chosen }) {
      const mover = moverOf(who);
      const { mode, feet } = planHeight(who, to, chosen);
      const there = { ...spaceOf(mover), height: to };
      const inTheWay = othersAround(mover).find(
        (other) =>
          moverOf(other) !== mover && !sharesSpace(other) && !sharesSpace(mover) && collide(there, spaceOf(other)),
      );
      return (
        needsMap(who) ??
        unless(feet > 0, `${who.name} is already at that height.`) ??
        wrongWay(mover, to, mode) ??
        cannotMoveBy(mover, mode) ??
        (inTheWay && `${inTheWay.name} is in the way.`) ??
        cannotSpendFeet(mover, feet, mode)
      );
    },
    run(play, who, { to, mode: chosen }) {
      const mover = moverOf(who);
      const { mode, feet } = planHeight(who, to, chosen);
      const there = { ...spaceOf(mover), height: to };
      provoke(play, mover, (opponent) => battlefieldOf(opponent).feet(opponent, there), mode);
      if (speedOf(mover) === 0) return;
      spendFeet(play, mover, feet, mode);
      tell(play, words`${who} ${MOVE_VERBS[mode]} to ${describeHeight(to)}.`);
      const moved = [mover, ...grappledBy(mover)];
      underFire(play, who.now.scene, () => {
        for (const each of moved) setBearing(play, each, mode, to);
      });
      for (const each of [who, ...moved]) breakStance(play, each);
    },
  },
};

export const describeHeight = (feet: number): string =>
  feet === 0 ? 'ground level' : `${Math.abs(feet)} ft ${feet > 0 ? 'up' : 'down'}`;

export const fallingRules: GmRules<'set-height' | 'fall'> = {
  'set-height': {
    run(play, { target, height, mode }) {
      const who = moverOf(combatant(play, target));
      const implied = height < 0 ? planHeight(who, height).mode : height > 0 && listedSpeeds(who).fly ? 'fly' : 'run';
      tell(play, words`The GM puts ${who} at ${describeHeight(height)}.`);
      setBearing(play, who, mode ?? implied, height);
      breakStance(play, who);
      endBrokenGrapples(play, who);
    },
  },

  fall: {
    check: (world, { target, feet }) =>
      unless(feet ?? heightOf(combatant(world, target)) > 0, 'Say how far they fall.'),
    run: (play, { target, feet }) => {
      const who = combatant(play, target);
      fall(play, vehicleOf(who) ?? who, feet);
    },
  },
};
