import { defineFeature, has } from '../../../../engine/features/hooks.ts';
import { disadvantage } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import type { Play } from '../../../../engine/play.ts';
import {
  type Combatant,
  combatant,
  creaturesOf,
  effectOn,
  everyoneIn,
  isOfParty,
  maybeCombatant,
  type World,
} from '../../../../engine/world.ts';
import { FEET_PER_SQUARE, type Id, MINUTES_IN_HOUR, type Rolling } from '../../../../model/index.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';
import { takeDamage } from '../../../../rules/harm/damage.ts';
import { isAloft } from '../../../../rules/movement/modes.ts';
import { inLeavingOrder } from '../../../../rules/prep/party.ts';
import { scenesInOrder } from '../../../../rules/prep/scene-list.ts';
import { moverOf } from '../../../../rules/space/scene.ts';
import { leaveCombat } from '../../../../rules/turns/combat.ts';
import { encounterIn } from '../../../../rules/turns/encounter.ts';
import {
  aboardOf,
  CONVOY_SPEEDS,
  drivenBy,
  driverOf,
  helmOf,
  isHangingOn,
  isMoving,
  isVehicle,
  rollingUnder,
  seatedDriverOf,
  vehicleOf,
  vehiclesIn,
} from '../../../../rules/vehicles/crew.ts';
import { USUAL_ROAD } from '../../../../rules/vehicles/handling.ts';
import { unboard } from '../../../../rules/vehicles/seats.ts';
import { changeHelm, isTotaled, setSpeed } from '../../../../rules/vehicles/state.ts';
import { isMounted } from '../../../../rules/vehicles/weapons.ts';
import { catchUp, isBehind, keepsUpUnaided, leaveBehind, leftBehind, shunt } from './behind.ts';
import { keepUpright } from './collisions.ts';
import { batter, DRAGGING_DICE, fallen, hangersOn, holdOn } from './falls.ts';
import { QUIRKS, seatedWith } from './quirks.ts';
import { suggest } from './tactics.ts';
import { CONTROL_DC, TRAITS } from './traits.ts';

const DRIFT_SQUARES = 2;
export const MOST_ROUNDS_ADRIFT = 5;

const isSteering = (who: Combatant): boolean => !!rollingUnder(who) && !!drivenBy(who) && !isBehind(who);

const driving = defineFeature('effect')(
  'Busy Driving',
  'In a convoy, a driver’s attacks and other skill checks have disadvantage.',
  {
    attack: ({ self }) => isSteering(self) && disadvantage(),
    check: ({ self, skill, purpose }) =>
      isSteering(self) && !!skill && skill !== 'vehicles' && purpose !== 'passive' && disadvantage(),
    onDamaged({ play, self }) {
      const vehicle = vehicleOf(self);
      if (vehicle && seatedDriverOf(vehicle) === self && has(vehicle, TRAITS.twoWheels.id))
        keepUpright(play, vehicle, CONTROL_DC);
    },
    onTurnEnd({ play, self }) {
      if (!rollingUnder(self) || isBehind(self)) return;
      const vehicle = vehicleOf(self);
      if (vehicle && self.now.aboard?.hold === 'dragged' && !isAloft(vehicle))
        batter(play, self, DRAGGING_DICE, 'Being dragged');
      if (!vehicle && !has(self, fallen.id) && !keepsUpUnaided(self))
        leaveBehind(play, moverOf(self), words`${moverOf(self)} cannot keep up`);
    },
    afterRest({ play, self, kind }) {
      if (kind !== 'long' || !seatedWith(self, QUIRKS.infested)) return;
      tell(play, words`${self} wakes up bitten all over.`);
      takeDamage(play, self, { parts: [{ amount: 1, type: 'necrotic' }] });
    },
  },
);

function drift(play: Play, vehicle: Combatant): void {
  const adrift = (helmOf(vehicle).adrift ?? 0) + 1;
  if (adrift >= MOST_ROUNDS_ADRIFT || vehicle.now.at[0] < DRIFT_SQUARES) {
    leaveBehind(play, vehicle, words`${vehicle} coasts to a stop`);
    return;
  }
  changeHelm(play, vehicle, { adrift });
  const feet = shunt(play, vehicle, [-1, 0], DRIFT_SQUARES) * FEET_PER_SQUARE;
  tell(
    play,
    words`With no steady hand at the wheel, ${vehicle} drops back ${feet} ft (round ${adrift} of ${MOST_ROUNDS_ADRIFT}).`,
  );
}

function closeRound(play: Play, vehicle: Combatant): void {
  const { slack, strain = 0 } = helmOf(vehicle);
  changeHelm(play, vehicle, { slack: undefined, strain: strain + 1 });
  removeEffects(play, vehicle, cooling.id);
  if (slack || !driverOf(vehicle)) drift(play, vehicle);
  else changeHelm(play, vehicle, { adrift: undefined });
}

/** What a creature's deed did to a vehicle's course, and to its driver's seat. */
function afterDeed(play: Play, vehicle: Combatant, was: Combatant): void {
  const [[, row], { trail }] = [was.now.at, vehicle.now.spent];
  const hasSwerved = [vehicle.now.at, ...trail.slice(was.now.spent.trail.length)].some(([, y]) => y !== row);
  if (hasSwerved) for (const who of hangersOn(vehicle)) holdOn(play, who);
  if (encounterIn(play, vehicle.now.scene) && driverOf(vehicle)?.id !== driverOf(was)?.id)
    changeHelm(play, vehicle, { slack: true });
}

/** Whatever has stopped drops out, and whoever is aboard shares their vehicle's lot. */
function settleRoad(play: Play, scene: Id): void {
  for (const who of everyoneIn(play, scene)) {
    const isStopped = isVehicle(who) ? !isMoving(who) : who.now.status === 'dead' && moverOf(who) === who;
    if (isStopped && !isBehind(who))
      leaveBehind(play, who, words`${who} ${isVehicle(who) ? 'has stopped' : 'lies on the road'}`);
    if (isVehicle(who) && isMoving(who) && isBehind(who)) catchUp(play, who);
  }
  for (const vehicle of vehiclesIn(play, scene))
    for (const who of aboardOf(vehicle).filter((one) => isBehind(one) !== isBehind(vehicle)))
      if (isBehind(vehicle)) addEffect(play, who, { feature: leftBehind.id });
      else catchUp(play, who);
  // The party keeps its turns, for death saves and first aid.
  for (const who of inLeavingOrder(everyoneIn(play, scene).filter((one) => isBehind(one) && !isOfParty(one))))
    leaveCombat(play, who);
}

/** Whoever has gone on to a chase or to another scene takes nothing of the road along. */
function settleStrays(play: Play): void {
  for (const { id, aboard, effects } of creaturesOf(play)) {
    if (!aboard?.hold && !effects.some(({ feature }) => feature === leftBehind.id)) continue;
    const who = combatant(play, id);
    if (rollingUnder(who)) continue;
    catchUp(play, who);
    if (isHangingOn(who)) unboard(play, who);
  }
}

function settleNoise(play: Play): void {
  const { id: partOf, name: cause } = QUIRKS.noisy;
  for (const { id, aboard, effects } of creaturesOf(play)) {
    const wasDeafened = effects.some((effect) => effect.partOf === partOf);
    if (!aboard && !wasDeafened) continue;
    const who = combatant(play, id);
    const vehicle = seatedWith(who, QUIRKS.noisy);
    if (!vehicle || !isMoving(vehicle)) removeEffects(play, who, (effect) => effect.partOf === partOf);
    else if (!wasDeafened) addEffect(play, who, { feature: 'deafened', partOf, cause });
  }
}

/** None outside a fight. Turns that the GM has stepped back to count as the latest. */
function roundIn(world: World, scene: Id): number | undefined {
  const encounter = encounterIn(world, scene);
  return encounter?.phase === 'fighting' ? Math.max(encounter.round, encounter.taken.at(-1)?.round ?? 0) : undefined;
}

const underWay = (world: World, scene: Id): Combatant[] => vehiclesIn(world, scene).filter(isMoving);

/** A station that the actor has just attacked with is taken for the round. */
function takeStations(play: Play, who: Combatant, before: World): void {
  const vehicle = vehicleOf(who);
  const fresh = who.now.spent.attacks.slice(before.state.creatures[who.id]?.spent.attacks.length).filter(isMounted);
  if (vehicle && fresh.length > 0)
    changeHelm(play, vehicle, { fired: [...new Set([...(helmOf(vehicle).fired ?? []), ...fresh])] });
}

function afterCommand(play: Play, before: World): void {
  const actor = maybeCombatant(play, play.actor?.id);
  if (actor) takeStations(play, actor, before);
  for (const scene of Object.keys(play.state.scenes).sort()) {
    const isRolling = !!play.state.scenes[scene]?.road?.rolling;
    for (const vehicle of isRolling && actor ? underWay(play, scene) : []) {
      const was = maybeCombatant(before, vehicle.id);
      if (was) afterDeed(play, vehicle, was);
    }
    if (isRolling) settleRoad(play, scene);
    const [was, now] = [roundIn(before, scene), roundIn(play, scene)];
    if (was === now) continue;
    for (const vehicle of vehiclesIn(play, scene))
      changeHelm(play, vehicle, { fired: undefined, ...(!now && { slack: undefined }) });
    if (!isRolling || !was || !now) continue;
    // From the back of the line, so that each leaves room for the one ahead.
    for (const vehicle of underWay(play, scene).sort((a, b) => a.now.at[0] - b.now.at[0])) closeRound(play, vehicle);
    settleRoad(play, scene);
  }
  settleStrays(play);
  settleNoise(play);
}

/** Sets the road rolling, changes its pace, or without `rolling` stops it. */
export function rollRoad(play: Play, scene: Id, rolling: Rolling | undefined): void {
  play.update('scenes', scene, (it) => {
    const { rolling: _, ...road } = it.road ?? USUAL_ROAD;
    it.road = { ...road, ...(rolling && { rolling }) };
  });
  settleStrays(play);
  for (const vehicle of vehiclesIn(play, scene).filter((one) => !isTotaled(one) && !isBehind(one)))
    setSpeed(play, vehicle, rolling ? CONVOY_SPEEDS[rolling.pace] : 'stopped');
}

const cooling = defineFeature('effect')('Cooling Off', 'It counts the minutes that a Sweltering vehicle has stood.');

/** The hour has to be unbroken, however many steps the clock takes over it. */
function cool(play: Play, vehicle: Combatant, minutes: number): void {
  const stood = minutes + (effectOn(vehicle, cooling.id)?.amount ?? 0);
  removeEffects(play, vehicle, cooling.id);
  if (isMoving(vehicle)) return;
  if (stood >= MINUTES_IN_HOUR) changeHelm(play, vehicle, { strain: undefined });
  else if (has(vehicle, QUIRKS.sweltering.id)) addEffect(play, vehicle, { feature: cooling.id, amount: stood });
}

export const convoys: System = {
  id: 'convoys',
  name: 'Convoy battles',
  summary: 'Fights between vehicles on a road that rolls beneath the grid. Start one from Vehicles on the tool rail.',
  effects: [leftBehind, fallen, cooling],
  everyone: driving,
  afterCommand,
  suggest,
  onTimePassed(play, minutes) {
    for (const { id, helm } of creaturesOf(play)) if (helm?.strain) cool(play, combatant(play, id), minutes);
  },
  onTurnedOff(play) {
    for (const { id, road } of scenesInOrder(play.state)) if (road?.rolling) rollRoad(play, id, undefined);
    settleNoise(play);
  },
};
