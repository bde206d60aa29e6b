import { type Sentence, tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import {
  type Combatant,
  isHero,
  isOfParty,
  maybeCombatant,
  recordOf,
  required,
  type World,
} from '../../engine/world.ts';
import { centreOf, overlap, spaceAt } from '../../geometry/grid.ts';
import { type Barrier, barriersNear } from '../../geometry/terrain.ts';
import {
  type Device,
  type Duration,
  type Explosive,
  FEET_PER_SQUARE,
  type Id,
  type Item,
  inScene,
  type Kit,
  LIMITS,
  type Square,
} from '../../model/index.ts';
import { bind } from '../attacks/restraints.ts';
import { carriedBy, findIn, newGear, useUp } from '../creatures/gear.ts';
import { passiveCheck, rollCheck, skillCheck } from '../creatures/rolls.ts';
import { itemToGive } from '../gm/copies.ts';
import { rollDamage, takeDamage } from '../harm/damage.ts';
import { type CreatureRules, type GmRules, type Refusal, unless } from '../rule.ts';
import { battlefieldOf, hasNoMap } from '../space/battlefield.ts';
import { breakSection } from '../space/breaches.ts';
import { isWalledOff } from '../space/cover.ts';
import { heightOf } from '../space/modes.ts';
import { isAnyInSight, tellAt } from '../space/party-sight.ts';
import { areAllies, namedIn, occupantsOf, offTheMap, riderOf, spaceOf, terrainOf } from '../space/scene.ts';
import { seesPlace } from '../space/sight.ts';
import { driverOf, isVehicle } from '../vehicles/crew.ts';
import { detonatePlaced } from './explosives.ts';

const DEVICE_SAVE_DC = 15;
const NOTICE_FEET = 10;

/** The DCs to notice it and to disable it. */
export function difficultyOf({ item }: Pick<Device, 'item'>): { detect: number; disable: number } {
  if (item.is === 'kit' && item.trap) return item.trap;
  return { detect: 20, disable: item.is === 'explosive' && item.kind === 'mine' ? 15 : 20 };
}

const goesOffUnderfoot = (item: Item): boolean =>
  item.is === 'kit' ? !!item.trap : item.is === 'explosive' && item.kind === 'mine';

export const isPlantable = (item: Item): boolean =>
  goesOffUnderfoot(item) || (item.is === 'explosive' && item.kind === 'charge');

const feetToDevice = (who: Combatant, { scene, at }: Pick<Device, 'scene' | 'at'>): number =>
  scene === who.now.scene ? battlefieldOf(who).feet(who, spaceAt(at)) : Number.POSITIVE_INFINITY;

const isAtFeet = (who: Combatant, device: Pick<Device, 'scene' | 'at'>): boolean =>
  feetToDevice(who, device) <= FEET_PER_SQUARE && !isWalledOff(who, spaceAt(device.at));

/** Heat cuts through the toughest thing beside it that it can, taking a round for each point of Armor Value. */
export const fuelAt = (world: World, scene: Id, at: Square, pv = 0): Barrier | undefined =>
  barriersNear(terrainOf(world, scene), centreOf(spaceAt(at)), 0.5)
    .filter(({ av }) => av < pv)
    .sort((a, b) => b.av - a.av)[0];

function spring(play: Play, { name, trap, bonds }: Kit, victim: Combatant): void {
  if (!trap) return;
  takeDamage(play, victim, { parts: rollDamage(play, victim, trap.damage, trap.type, name), pv: trap.pv });
  if (bonds) bind(play, victim, bonds);
}

const victimsIn = (world: World, scene: Id, caught?: Id[]): Combatant[] | undefined =>
  caught?.map((id) => namedIn(world, scene, id));

/** `caught` names its victims where there is no map. `cause` is whoever disturbed it. */
export function goOff(play: Play, id: Id, caught?: Id[], cause?: Combatant): void {
  const device = recordOf(play, 'devices', id);
  const { scene, at, item } = device;
  play.remove('devices', id);
  if (item.is === 'explosive' && !item.damage) {
    const fuel = fuelAt(play, scene, at, item.pv);
    if (fuel) breakSection(play, scene, fuel, at);
    return;
  }
  const named = victimsIn(play, scene, caught) ?? (cause && [cause]);
  tellAt(play, scene, [at], words`The ${item.name} goes off.`);
  if (item.is === 'kit') {
    for (const victim of named ?? occupantsOf(play, scene, spaceAt(at))) spring(play, item, victim);
    return;
  }
  // With no radius it is not an area, so there is nothing to dive out of.
  const pinned = item.radius ? undefined : cause;
  const landing = { pinned, caught: named?.map((who) => who.id) };
  detonatePlaced(play, device, { explosive: item, dc: item.saveDc ?? DEVICE_SAVE_DC }, landing);
}

function uncover(play: Play, device: Device, sentence: Sentence): void {
  play.put('devices', { ...device, secret: false });
  tellAt(play, device.scene, [device.at], sentence);
}

/** A hero finds the secret devices in sight that this check result is good enough for. Gives true if there were any. */
export function noticeDevices(play: Play, who: Combatant, result: number, withinFeet: number): boolean {
  const found = inScene(play.state.devices, who.now.scene).filter(
    (device) =>
      device.secret &&
      isOfParty(who) &&
      result >= difficultyOf(device).detect &&
      feetToDevice(who, device) <= withinFeet &&
      seesPlace(who, { ...spaceAt(device.at), prone: false }),
  );
  for (const device of found) uncover(play, device, words`${who} spots a hidden ${device.item.name}.`);
  return found.length > 0;
}

/** After a step: sets off what is underfoot, and notices what lies ahead. Gives true if either happened. */
export function meetDevices(play: Play, who: Combatant): boolean {
  const devices = inScene(play.state.devices, who.now.scene);
  if (devices.length === 0) return false;
  const isTreading = heightOf(who) === 0 && who.now.mode !== 'fly';
  const trodden = devices.filter(
    ({ at, item }) => isTreading && goesOffUnderfoot(item) && overlap(spaceOf(who), spaceAt(at)),
  );
  for (const { id } of trodden) if (play.state.devices[id]) goOff(play, id, undefined, who);
  const lookout = (isVehicle(who) ? driverOf(who) : riderOf(who)) ?? who;
  return (
    noticeDevices(play, lookout, passiveCheck(lookout, 'perception', { sense: 'sight' }), NOTICE_FEET) ||
    trodden.length > 0
  );
}

function lay(play: Play, device: Omit<Device, 'id' | 'item'>, item: Item): void {
  const placed = required(
    item.is === 'kit' || item.is === 'explosive' ? item : undefined,
    `The ${item.name} cannot be set.`,
  );
  play.put('devices', { ...device, item: placed, id: play.newId('device') });
}

/** Leaves an explosive where a creature is, to go off when its time ends or the fight does. With no time, at once. */
export function setTimer(
  play: Play,
  { now: { scene, at } }: Combatant,
  item: Explosive,
  ends: Duration | undefined,
): void {
  const id = play.newId('device');
  play.put('devices', { id, scene, at, item, ends, secret: false });
  if (!ends) goOff(play, id);
}

const cannotLay = (world: World, scene: Id, at: Square): Refusal =>
  offTheMap(world, scene, spaceAt(at)) ??
  unless(
    inScene(world.state.devices, scene).length < LIMITS.devicesInScene,
    `A scene holds at most ${LIMITS.devicesInScene} devices.`,
  );

const deviceNear = (who: Combatant, id: Id): Device => {
  const device = recordOf(who.world, 'devices', id);
  return required(device.scene === who.now.scene ? device : undefined, 'That device is not on the table.');
};

export const plantingRules: CreatureRules<'plant' | 'set-off' | 'disable'> = {
  plant: {
    cost: 'action',
    check(who, { with: gear, at = who.now.at }) {
      const { item } = findIn(who, carriedBy(who), gear);
      const { scene } = who.now;
      return (
        unless(isPlantable(item), `The ${item.name} is not a mine, a charge or a trap.`) ??
        cannotLay(who.world, scene, at) ??
        unless(isAtFeet(who, { scene, at }), `${who.name} cannot reach that square.`)
      );
    },
    run(play, who, { with: gear, at = who.now.at }) {
      const { item } = findIn(who, carriedBy(who), gear);
      const secret = !isOfParty(who);
      useUp(play, who, gear);
      lay(play, { scene: who.now.scene, at, owner: who.id, secret }, item);
      tell(play, words`${who} sets the ${item.name}.`, secret ? null : undefined);
    },
  },

  'set-off': {
    cost: 'action',
    check(who, { device: id, caught }) {
      const { item, owner } = deviceNear(who, id);
      const planter = maybeCombatant(who.world, owner);
      return (
        unless(item.is === 'explosive' && item.kind === 'charge', `The ${item.name} has no detonator.`) ??
        unless(planter ? areAllies(who, planter) : !isHero(who), `${who.name} does not have its detonator.`) ??
        void victimsIn(who.world, who.now.scene, caught)
      );
    },
    run(play, who, { device, caught }) {
      tell(play, words`${who} presses the detonator.`, isOfParty(who) ? undefined : null);
      goOff(play, deviceNear(who, device).id, caught);
    },
  },

  disable: {
    cost: 'action',
    check(who, { device: id }) {
      const device = deviceNear(who, id);
      return (
        unless(!device.ends, `The ${device.item.name} is past stopping.`) ??
        unless(hasNoMap(who) || isAtFeet(who, device), `${who.name} must be next to the ${device.item.name}.`)
      );
    },
    run(play, who, { device: id }) {
      const device = deviceNear(who, id);
      const title = words`${who} works on ${device.secret ? 'something' : `the ${device.item.name}`}`;
      const isOwn = device.owner === who.id;
      if (
        !isOwn &&
        !rollCheck(play, who, skillCheck('security', 'disable-trap'), difficultyOf(device).disable, title).success
      ) {
        goOff(play, id, undefined, who);
        return;
      }
      play.remove('devices', id);
      play.change(who, (it) => it.gear.push({ ...newGear(device.item, it.gear), custom: device.item }));
      tell(play, words`${who} makes the ${device.item.name} safe, and takes it.`, device.secret ? null : undefined);
    },
  },
};

export const deviceRules: GmRules<'place-device' | 'trigger-device' | 'reveal-device' | 'remove-device'> = {
  'place-device': {
    check(world, { scene, item: id, at }) {
      const { item } = itemToGive(world, id);
      return (
        unless(
          isPlantable(item) || (item.is === 'explosive' && item.damage),
          `The ${item.name} cannot be set to go off.`,
        ) ?? cannotLay(world, scene, at)
      );
    },
    run(play, { scene, item: id, at, secret = true }) {
      const { item } = itemToGive(play, id);
      lay(play, { scene, at, secret }, item);
      tell(play, words`The GM places the ${item.name}.`, secret || !isAnyInSight(play, scene, [at]) ? null : undefined);
    },
  },

  'trigger-device': {
    check: (world, { device, caught }) => void victimsIn(world, recordOf(world, 'devices', device).scene, caught),
    run: (play, { device, caught }) => goOff(play, device, caught),
  },

  'reveal-device': {
    run(play, { device: id }) {
      const device = recordOf(play, 'devices', id);
      uncover(play, device, words`A ${device.item.name} comes to light.`);
    },
  },

  'remove-device': {
    run(play, { device: id }) {
      const { item, secret, scene, at } = recordOf(play, 'devices', id);
      tell(
        play,
        words`The GM takes away the ${item.name}.`,
        secret || !isAnyInSight(play, scene, [at]) ? null : undefined,
      );
      play.remove('devices', id);
    },
  },
};
