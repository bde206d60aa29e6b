import { has } from '../../../../engine/features/hooks.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { Play } from '../../../../engine/play.ts';
import {
  type Combatant,
  combatant,
  creaturesOf,
  isOfParty,
  recordOf,
  required,
  type World,
} from '../../../../engine/world.ts';
import { fitsIn } from '../../../../geometry/grid.ts';
import { type CommandOf, EMPTY_SCENE, type Id, LIMITS } from '../../../../model/index.ts';
import { removeEffects } from '../../../../rules/creatures/effects.ts';
import { maxHpOf } from '../../../../rules/creatures/stats.ts';
import { switchSystem } from '../../../../rules/desk/options.ts';
import { npcToAdd } from '../../../../rules/gm/copies.ts';
import { rosterRules } from '../../../../rules/gm/roster.ts';
import { partyRules } from '../../../../rules/prep/party.ts';
import { lastPlace, openScene } from '../../../../rules/prep/scene-list.ts';
import { partyOf } from '../../../../rules/prep/whereabouts.ts';
import { checkBonus } from '../../../../rules/rolls/checks.ts';
import { type GmRules, type Refusal, unless } from '../../../../rules/rule.ts';
import { isMapless } from '../../../../rules/space/battlefield.ts';
import { livingIn, moverOf, withRiders } from '../../../../rules/space/scene.ts';
import { spanOfSize } from '../../../../rules/space/span.ts';
import { encounterIn, isFighting } from '../../../../rules/turns/encounter.ts';
import { joinCombat } from '../../../../rules/turns/initiative.ts';
import {
  blockOf,
  CONVOY_SPEEDS,
  driverOf,
  isVehicle,
  requiredRide,
  rollingUnder,
} from '../../../../rules/vehicles/crew.ts';
import { total } from '../../../../rules/vehicles/damage.ts';
import { addVehicle, vehicleToAdd } from '../../../../rules/vehicles/garage.ts';
import { drivingCheck } from '../../../../rules/vehicles/handling.ts';
import { repairTo } from '../../../../rules/vehicles/repair.ts';
import { cannotSit, lacksSeats, seat } from '../../../../rules/vehicles/seats.ts';
import { isTotaled, setSpeed, standsStill } from '../../../../rules/vehicles/state.ts';
import { catchUp, isBehind, leaveBehind, outOfConvoy } from './behind.ts';
import { HEAD_ON_DICE, wipeOut } from './collisions.ts';
import { fallOff, setHold } from './falls.ts';
import { ALL_QUIRKS, giveQuirk, quirksOf, rollQuirk } from './quirks.ts';
import { convoys, rollRoad } from './system.ts';

type Staging = CommandOf<'stage-convoy'>;

function cannotStage(world: World, { columns, rows, cars }: Staging): Refusal {
  const count = cars.flatMap(({ crew }) => crew).length + cars.length + partyOf(world.state).length;
  const faults = cars.map(({ vehicle, name, at, crew }) => {
    const block = vehicleToAdd(world, vehicle);
    for (const npc of crew) npcToAdd(world, npc);
    return (
      unless(fitsIn({ at, span: spanOfSize(block.size) }, { columns, rows }), `${name} is off the map.`) ??
      lacksSeats(block, crew.length)
    );
  });
  return (
    faults.find(Boolean) ??
    unless(count <= LIMITS.creaturesInScene, `A scene holds at most ${LIMITS.creaturesInScene} creatures.`)
  );
}

/** The best driver takes the wheel. The vehicles fill in turn, and anyone left over rides on the outside. */
function seatParty(play: Play, scene: Id, vehicles: readonly Combatant[]): void {
  const [first] = vehicles;
  if (!first || partyOf(play.state).length === 0) return;
  partyRules['bring-party'].run(play, { do: 'bring-party', scene, near: first.now.at });
  const skill = (who: Combatant): number => checkBonus(who, drivingCheck(first));
  for (const who of livingIn(play, scene)
    .filter(isOfParty)
    .sort((a, b) => skill(b) - skill(a))) {
    const vehicle = vehicles.find((one) => !cannotSit(who, one));
    seat(play, who, vehicle ?? first, !!vehicle && !driverOf(vehicle));
    if (!vehicle) setHold(play, who, 'outside');
  }
}

function stage(play: Play, { name, columns, rows, rolling, cars }: Staging): void {
  const scene = play.newId('scene');
  switchSystem(play, convoys, true);
  play.put('scenes', {
    ...EMPTY_SCENE.scene,
    id: scene,
    name,
    columns,
    rows,
    fog: 'off',
    order: lastPlace(play.state),
  });
  play.put('layouts', { ...EMPTY_SCENE.layout, id: scene });
  play.scene = scene;
  rollRoad(play, scene, rolling);
  const ours: Combatant[] = [];
  for (const { crew, at: near, ...car } of cars) {
    const vehicle = addVehicle(play, { ...car, scene, near, side: crew.length > 0 ? 'foes' : 'heroes' });
    if (crew.length === 0) ours.push(vehicle);
    for (const npc of crew) {
      const before = play.state.creatures;
      rosterRules['add-npc'].run(play, { do: 'add-npc', scene, npc, near });
      for (const { id } of creaturesOf(play))
        if (!before[id]) seat(play, combatant(play, id), vehicle, !driverOf(vehicle));
    }
  }
  seatParty(play, scene, ours);
  openScene(play, scene);
}

const noHull = (vehicle: Combatant): Refusal => unless(blockOf(vehicle).hull, `${vehicle.name} has no hit points.`);

const quirkNamed = (id: Id | undefined): (typeof ALL_QUIRKS)[number] =>
  required(
    ALL_QUIRKS.find((quirk) => quirk.id === id),
    'There is no such quirk.',
  );

export const refereeRules: GmRules<
  'roll-road' | 'stage-convoy' | 'hit-head-on' | 'set-hull' | 'set-vehicle-quirk' | 'knock-off' | 'set-left-behind'
> = {
  'roll-road': {
    check: (world, { scene, rolling }) =>
      unless(!isMapless(world, scene), 'A convoy battle needs a grid.') ??
      unless(rolling || recordOf(world, 'scenes', scene).road?.rolling, 'The road is not rolling.'),
    run(play, { scene, rolling }) {
      if (rolling) switchSystem(play, convoys, true);
      rollRoad(play, scene, rolling);
      tell(
        play,
        rolling
          ? words`The convoy rolls along the ${rolling.surface} at a ${rolling.pace} pace.`
          : words`The convoy pulls up.`,
      );
    },
  },

  'stage-convoy': { check: cannotStage, run: stage },

  'hit-head-on': {
    check: (world, { target }) => outOfConvoy(combatant(world, target)) ?? standsStill(combatant(world, target)),
    run(play, { target }) {
      const vehicle = combatant(play, target);
      tell(play, words`${vehicle} hits something solid head-on.`);
      wipeOut(play, vehicle, HEAD_ON_DICE[rollingUnder(vehicle)?.pace ?? 'low'], 'Head-on');
    },
  },

  'set-hull': {
    check(world, { target, hp }) {
      const vehicle = combatant(world, target);
      return (
        noHull(vehicle) ?? unless(hp <= maxHpOf(vehicle), `${vehicle.name} has at most ${maxHpOf(vehicle)} hit points.`)
      );
    },
    run(play, { target, hp }) {
      const vehicle = combatant(play, target);
      play.change(vehicle, (it) => Object.assign(it, { hp }));
      tell(play, words`The GM sets ${vehicle} to ${hp} hit points.`);
      if (hp > 0) repairTo(play, vehicle, 'totaled', 0);
      else if (!isTotaled(vehicle)) total(play, vehicle, true);
    },
  },

  'set-vehicle-quirk': {
    check(world, { target, quirk, on }) {
      const vehicle = combatant(world, target);
      if (noHull(vehicle)) return noHull(vehicle);
      if (on && !quirk) return unless(quirksOf(vehicle).length < ALL_QUIRKS.length, `${vehicle.name} has every quirk.`);
      const { id, name } = quirkNamed(quirk);
      return unless(has(vehicle, id) !== on, `${vehicle.name} is ${on ? 'already' : 'not'} ${name}.`);
    },
    run(play, { target, quirk, on }) {
      const vehicle = combatant(play, target);
      if (on && !quirk) rollQuirk(play, vehicle);
      else if (on) giveQuirk(play, vehicle, quirkNamed(quirk));
      else {
        removeEffects(play, vehicle, quirkNamed(quirk).id);
        tell(play, words`${vehicle} is no longer ${quirkNamed(quirk).name}.`);
      }
    },
  },

  'knock-off': {
    check: (world, { target }) => outOfConvoy(requiredRide(combatant(world, target))),
    run(play, { target, dragged }) {
      const who = combatant(play, target);
      if (!dragged) {
        fallOff(play, who);
        return;
      }
      setHold(play, who, 'dragged');
      tell(play, words`${who} is dragged along by ${requiredRide(who)}.`);
    },
  },

  'set-left-behind': {
    check(world, { target, behind }) {
      const who = moverOf(combatant(world, target));
      if (behind) return outOfConvoy(who);
      return (
        unless(isBehind(who), `${who.name} has not been left behind.`) ??
        unless(!isVehicle(who) || !isTotaled(who), `${who.name} is Totaled.`) ??
        unless(who.now.status !== 'dead', `${who.name} is dead.`)
      );
    },
    run(play, { target, behind }) {
      const who = moverOf(combatant(play, target));
      if (behind) {
        leaveBehind(play, who, words`${who} drops out`);
        return;
      }
      catchUp(play, who);
      tell(play, words`${who} catches up with the convoy.`);
      const rolling = rollingUnder(who);
      if (rolling && isVehicle(who)) setSpeed(play, who, CONVOY_SPEEDS[rolling.pace]);
      for (const one of encounterIn(play, who.now.scene) ? withRiders(who) : [])
        if (!isVehicle(one) && !isFighting(one) && one.now.status !== 'dead') joinCombat(play, one);
    },
  },
};
