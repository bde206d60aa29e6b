import { tell, tellAsSeen, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty, maybeCombatant, recordOf, type World } from '../../engine/world.ts';
import { centreOf, feetBetween, overlap, type Space, spaceAt, squaresOf } from '../../geometry/grid.ts';
import { distanceTo } from '../../geometry/segments.ts';
import { type Barrier, barriersNear } from '../../geometry/terrain.ts';
import {
  type Device,
  type Door,
  type Explosive,
  FEET_PER_SQUARE,
  type Id,
  inScene,
  type Peril,
  type Square,
} from '../../model/index.ts';
import { detonatePlaced } from '../areas/explosives.ts';
import { speedOf } from '../creatures/stats.ts';
import { heightOf } from '../movement/modes.ts';
import { rollCheck, skillCheck } from '../rolls/checks.ts';
import { given } from '../rule.ts';
import { isAnyInSight, tellAt } from '../sight/party-sight.ts';
import { battlefieldOf, isMapless } from '../space/battlefield.ts';
import { breakSection } from '../space/breaches.ts';
import { isWalledOff } from '../space/cover.ts';
import { areAllies, livingIn, namedIn, occupantsOf, spaceOf, terrainOf } from '../space/scene.ts';
import { encounterIn } from '../turns/encounter.ts';
import { expose, isSparedBy } from './exposure.ts';
import { groundOf, perilOf } from './ground.ts';
import { secretly } from './harms.ts';

const DEVICE_SAVE_DC = 15;
/** In squares, from a square's centre to the door beside it. */
const DOORSTEP = 0.75;

/** Heat cuts through the toughest thing beside it that it can, taking a round for each point of Armor Value. */
export const fuelAt = (world: World, scene: Id, at: Square, pv = 0): Barrier | undefined =>
  barriersNear(terrainOf(world, scene), centreOf(spaceAt(at)), 0.5)
    .filter(({ av }) => av < pv)
    .sort((a, b) => b.av - a.av)[0];

export const victimsIn = (world: World, scene: Id, caught?: Id[]): Combatant[] | undefined =>
  caught?.map((id) => namedIn(world, scene, id));

/** A peril as it lies on the map. */
export const asDevice = (peril: Peril): Pick<Device, 'item' | 'peril'> => ({
  item: { is: 'kit', id: peril.id, name: peril.name, properties: [] },
  peril,
});

/** A hazard takes its victims one by one, and a trap takes all who are in its way. */
function inTheWayOf(world: World, device: Device, { kind, effect: { radius } }: Peril, cause?: Combatant): Combatant[] {
  const ground = groundOf(device);
  if (cause && (kind === 'hazard' || isMapless(world, device.scene))) return [cause];
  const near = radius
    ? livingIn(world, device.scene).filter(
        (who) => battlefieldOf(who).feet(who, ground) <= radius && !isWalledOff(who, ground),
      )
    : cause && ground.span === 1
      ? []
      : occupantsOf(world, device.scene, ground);
  return [...new Set([cause ?? [], near].flat())];
}

function leaveRemains(play: Play, device: Device, peril: Peril, isSeen: boolean): void {
  const { ends: _, roundsLeft = peril.effect.rounds ?? 1, ...rest } = device;
  const spent = { ...rest, secret: device.secret && !isSeen };
  const first = encounterIn(play, device.scene)?.order[0]?.creature;
  if (roundsLeft > 1)
    play.put('devices', {
      ...spent,
      roundsLeft: roundsLeft - 1,
      ...(first && { ends: { at: 'start', of: first, turns: 1 } }),
    });
  else if (peril.resolution.remains === 'itself') play.put('devices', spent);
  else if (peril.resolution.remains === 'rubble') {
    const trigger = given({ feet: peril.trigger.feet });
    const rubble = asDevice({
      id: 'rubble',
      name: 'Rubble',
      kind: 'hazard',
      trigger,
      effect: { difficult: true },
      resolution: {},
    });
    play.put('devices', { ...spent, ...rubble, secret: false });
  } else play.remove('devices', device.id);
}

/** With no fight to count its rounds, a trap that strikes in several runs down with the clock. */
export function runDown(play: Play, rounds: number): void {
  for (const device of Object.values(play.state.devices)) {
    const { scene, roundsLeft } = device;
    if (!roundsLeft || encounterIn(play, scene)) continue;
    if (roundsLeft > rounds) play.put('devices', { ...device, roundsLeft: roundsLeft - rounds });
    else leaveRemains(play, { ...device, roundsLeft: 1 }, perilOf(play, device), false);
  }
}

function explosiveIn({ content }: World, { item, peril }: Device): Explosive | undefined {
  const charge = peril ? content.items.get(peril.effect.explosive ?? '') : item;
  return charge?.is === 'explosive' ? charge : undefined;
}

function announceSpringing(
  play: Play,
  device: Device,
  { name, kind, effect: { alarm } }: Peril,
  cause?: Combatant,
): void {
  const squares = squaresOf(groundOf(device));
  if (alarm === 'silent') tell(play, words`The ${name} is tripped, in silence.`, null);
  else if (kind === 'hazard' && cause) tell(play, words`${cause} is in the ${name}.`);
  else tellAt(play, device.scene, squares, words`The ${name} goes off.`);
  if (alarm === 'loud') tellAsSeen(play, words`The noise carries.`, words`A sudden noise carries.`);
}

/** `caught` names its victims where there is no map. `cause` is whoever disturbed it. */
export function goOff(play: Play, id: Id, caught?: Id[], cause?: Combatant, grazing = false): void {
  const device = recordOf(play, 'devices', id);
  const { scene, at } = device;
  const [peril, explosive] = [perilOf(play, device), explosiveIn(play, device)];
  const isSeen = peril.effect.alarm !== 'silent' && isAnyInSight(play, scene, squaresOf(groundOf(device)));
  leaveRemains(play, device, peril, isSeen);
  if (explosive && !explosive.damage) {
    const fuel = fuelAt(play, scene, at, explosive.pv);
    if (fuel) breakSection(play, scene, fuel, at);
    return;
  }
  const named = victimsIn(play, scene, caught);
  announceSpringing(play, device, peril, cause);
  for (const victim of named ?? inTheWayOf(play, device, peril, cause))
    expose(play, victim, peril, { grazing, device: isMapless(play, scene) ? undefined : id });
  if (!explosive) return;
  // With no radius it is not an area, so there is nothing to dive out of.
  const landing = { pinned: explosive.radius ? undefined : cause, caught: caught ?? (cause && [cause.id]) };
  detonatePlaced(play, device, { explosive, dc: explosive.saveDc ?? DEVICE_SAVE_DC }, landing);
}

/** Whoever rigged it rolls only now, when it has a victim. */
function wasWellSet(play: Play, device: Device, { name, trigger: { set } }: Peril): boolean {
  const { setWith, ...proven } = device;
  const setter = maybeCombatant(play, device.owner);
  if (!setWith || !setter || !set) return true;
  const title = words`${setter}’s ${name} is put to the test`;
  const { success } = secretly(play, device.secret, () => rollCheck(play, setter, skillCheck(setWith), set, title));
  if (success) play.put('devices', proven);
  else play.remove('devices', device.id);
  return success;
}

function isWary(who: Combatant, { secret, owner }: Device): boolean {
  const setter = maybeCombatant(who.world, owner);
  return isOfParty(who) ? !secret : !!setter && areAllies(who, setter);
}

/** Gives true if it is plain to the victim that something happened. */
function trip(play: Play, who: Combatant, id: Id, grazing = false): boolean {
  const device = play.state.devices[id];
  if (!device || device.roundsLeft) return false;
  const peril = perilOf(play, device);
  if (isSparedBy(who, peril) || (peril.trigger.onlyUnwary && isWary(who, device))) return false;
  if (!wasWellSet(play, device, peril)) return false;
  goOff(play, id, undefined, who, grazing);
  // Known rough ground stops only those whom it holds or fells.
  if (peril.kind === 'hazard' && !device.secret) return speedOf(who) === 0;
  return peril.effect.alarm !== 'silent';
}

/** Sets off what a step from `from` has brought underfoot. Gives true if that stops the mover. */
export function tread(play: Play, who: Combatant, from: Square): boolean {
  const isTreading = heightOf(who) === 0 && who.now.mode !== 'fly';
  const [here, before] = [spaceOf(who), { ...spaceOf(who), at: from }];
  const stops = inScene(play.state.devices, who.now.scene).map((device) => {
    const [{ by }, ground] = [perilOf(play, device).trigger, groundOf(device)];
    const touches = (space: Space): boolean =>
      by === 'nearing'
        ? feetBetween(space, ground, 'squares') <= FEET_PER_SQUARE && !isWalledOff(who, ground)
        : isTreading && overlap(space, ground);
    if (!by || by === 'door' || !touches(here)) return false;
    const isEntering = !touches(before);
    // The first step into brambles only scratches.
    return by === 'each-step' ? trip(play, who, device.id, isEntering) : isEntering && trip(play, who, device.id);
  });
  return stops.includes(true);
}

/** Someone has opened a door, or tried to. */
export function disturbDoor(play: Play, who: Combatant, door: Door): void {
  for (const device of inScene(play.state.devices, door.scene)) {
    const isBeside = squaresOf(groundOf(device)).some(
      (square) => distanceTo(door, centreOf(spaceAt(square))) <= DOORSTEP,
    );
    if (device.peril?.trigger.by === 'door' && isBeside) trip(play, who, device.id);
  }
}
