import { has } from '../../../../engine/features/hooks.ts';
import { disadvantage, from } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import type { Combatant } from '../../../../engine/world.ts';
import { type CommandOf, FEET_PER_SQUARE, type Square } from '../../../../model/index.ts';
import { startOfNextTurn } from '../../../../rules/creatures/durations.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { defenseOf, maxHpOf } from '../../../../rules/creatures/stats.ts';
import { takeDamage } from '../../../../rules/harm/damage.ts';
import { budgetOf, spendFeet } from '../../../../rules/movement/budget.ts';
import { afterPath, groundFor } from '../../../../rules/movement/footing.ts';
import { usualMode } from '../../../../rules/movement/modes.ts';
import { travel } from '../../../../rules/movement/walking.ts';
import { rollCheck, skillCheck } from '../../../../rules/rolls/checks.ts';
import { type CreatureRules, type Refusal, unless } from '../../../../rules/rule.ts';
import { isWithinReach } from '../../../../rules/space/cover.ts';
import { reveal } from '../../../../rules/turns/hiding.ts';
import { blockOf, isMoving, requiredDrive } from '../../../../rules/vehicles/crew.ts';
import { rivalOf } from '../../../../rules/vehicles/driving.ts';
import { approachTo } from '../../../../rules/vehicles/ramming.ts';
import { cannotWorkOn } from '../../../../rules/vehicles/repair.ts';
import { vehicleNamed } from '../../../../rules/vehicles/seats.ts';
import { isTotaled } from '../../../../rules/vehicles/state.ts';
import { leaveBehind, outOfConvoy } from './behind.ts';
import { drivingRoll, keepUpright, rollImpact, takeImpact } from './collisions.ts';
import { hangersOn, holdOn } from './falls.ts';
import { QUIRKS, thumped } from './quirks.ts';
import { FLIP_DC, holed, TRAITS } from './traits.ts';

export const SPIKES = { dice: '1d10+3', pv: 3 };
export const PATCH_DC = 15;

export interface Swipe {
  vehicle: Combatant;
  victim: Combatant;
  /** The way alongside, if its Mobility allows one. */
  path?: Square[];
  /** All that it moves, a collision's last step into the victim included. */
  feet: number;
  dice: string;
}

/** A d10 for each 5 ft of the run. */
const collisionDice = (feet: number): string => `${Math.floor(feet / FEET_PER_SQUARE)}d10`;

export function planSwipe(who: Combatant, { target, spikes }: Omit<CommandOf<'sideswipe'>, 'by' | 'do'>): Swipe {
  const [vehicle, victim] = [requiredDrive(who), rivalOf(who, target)];
  const [path, budget] = [approachTo(vehicle, victim), budgetOf(vehicle)];
  const feet =
    budget.feet -
    afterPath(groundFor(vehicle), vehicle.now.at, path ?? [], budget).feet +
    (spikes ? 0 : FEET_PER_SQUARE);
  return { vehicle, victim, path, feet, dice: spikes ? SPIKES.dice : collisionDice(feet) };
}

const cannotDrive = (who: Combatant): Refusal => outOfConvoy(who) ?? outOfConvoy(requiredDrive(who));

function cannotSwipe(who: Combatant, command: CommandOf<'sideswipe'>): Refusal {
  const { vehicle, victim, path, feet } = planSwipe(who, command);
  const left = budgetOf(vehicle).feet;
  return (
    outOfConvoy(victim) ??
    unless(!command.spikes || has(vehicle, TRAITS.spikes.id), `${vehicle.name} has no spikes.`) ??
    unless(path && feet <= left, `${victim.name} is out of reach of ${left} ft of Mobility.`)
  );
}

function rake(play: Play, who: Combatant, { vehicle, victim }: Swipe): void {
  drivingRoll(play, vehicle, defenseOf(victim) ?? 0, words`${who} rakes ${victim} with spikes`, (isHit) => {
    if (!isHit) return;
    const parts = rollImpact(play, vehicle, SPIKES.dice, TRAITS.spikes.name, 'piercing');
    takeDamage(play, victim, { parts, pv: SPIKES.pv, source: who });
  });
}

function collideWith(play: Play, { vehicle, victim, path = [] }: Swipe, feet: number, row: number): void {
  spendFeet(play, vehicle, FEET_PER_SQUARE, usualMode(vehicle));
  tell(play, words`${vehicle} slams into ${victim} after a run of ${feet} ft.`);
  const parts = rollImpact(play, vehicle, collisionDice(feet), 'Collision');
  // Whoever hangs on to a vehicle that changed lanes saves for that as the command ends, and once is enough.
  const hasSwerved = path.some(([, y]) => y !== row);
  for (const who of [...hangersOn(victim), ...(hasSwerved ? [] : hangersOn(vehicle))]) holdOn(play, who);
  for (const each of [victim, vehicle]) takeImpact(play, each, parts);
  if (has(victim, TRAITS.flipsEasy.id)) keepUpright(play, victim, FLIP_DC);
}

export const drivingRules: CreatureRules<'sideswipe' | 'manoeuvre' | 'thump' | 'peel-off' | 'patch-up'> = {
  sideswipe: {
    cost: 'action',
    check: (who, command) => cannotDrive(who) ?? cannotSwipe(who, command),
    run(play, who, command) {
      const swipe = planSwipe(who, command);
      const { vehicle, victim, path = [] } = swipe;
      const [, row] = vehicle.now.at;
      reveal(play, who);
      const feet = travel(play, vehicle, path, budgetOf(vehicle), command.ruling);
      if (!isMoving(vehicle) || !isWithinReach(vehicle, victim))
        tell(play, words`${vehicle} does not reach ${victim}.`);
      else if (command.spikes) rake(play, who, swipe);
      else collideWith(play, swipe, feet + FEET_PER_SQUARE, row);
    },
  },

  manoeuvre: {
    cost: 'move',
    check: cannotDrive,
    run(play, who, { dc }) {
      const vehicle = requiredDrive(who);
      reveal(play, who);
      drivingRoll(play, vehicle, dc, words`${who} makes a driving roll in ${vehicle}`);
    },
  },

  thump: {
    cost: 'bonus',
    check: (who) =>
      unless(has(requiredDrive(who), QUIRKS.masochistic.id), `${requiredDrive(who).name} needs no thumping.`),
    run(play, who) {
      addEffect(play, who, { feature: thumped.id, ends: startOfNextTurn(who) });
      tell(play, words`${who} thumps the dashboard, and ${requiredDrive(who)} behaves.`);
    },
  },

  'peel-off': {
    cost: 'move',
    check: cannotDrive,
    run: (play, who) => leaveBehind(play, requiredDrive(who), words`${requiredDrive(who)} turns off the road`),
  },

  'patch-up': {
    cost: 'action',
    check(who, { target }) {
      const vehicle = vehicleNamed(who, target);
      return (
        unless(blockOf(vehicle).hull && vehicle.now.hp < maxHpOf(vehicle), `${vehicle.name} has lost no hit points.`) ??
        cannotWorkOn(who, vehicle) ??
        unless(!isTotaled(vehicle), `${vehicle.name} is Totaled. Repair that first.`)
      );
    },
    run(play, who, { target }) {
      const vehicle = vehicleNamed(who, target);
      const isCobbled = has(vehicle, QUIRKS.cobbled.id);
      const extra = isCobbled ? [from(QUIRKS.cobbled.name, disadvantage())] : [];
      if (!rollCheck(play, who, skillCheck('mechanics'), PATCH_DC, words`${who} patches up ${vehicle}`, extra).success)
        return;
      const most = maxHpOf(vehicle);
      const hp = Math.min(most, vehicle.now.hp + Math.floor(most / (isCobbled ? 8 : 4)));
      play.change(vehicle, (it) => Object.assign(it, { hp }));
      removeEffects(play, vehicle, holed.id);
      tell(play, words`${vehicle} now has ${hp} of ${most} hit points.`);
    },
  },
};
