import { advantage, from } from '../../engine/modifiers.ts';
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
import { type Space, spaceAt } from '../../geometry/grid.ts';
import {
  type Device,
  type Duration,
  type Explosive,
  FEET_PER_SQUARE,
  type Id,
  type Item,
  inScene,
  LIMITS,
  type Square,
} from '../../model/index.ts';
import { carriedBy, findIn, newGear, useUp } from '../gear/gear.ts';
import { itemToGive } from '../gm/copies.ts';
import { leaveHazards } from '../perils/course.ts';
import { groundOf, perilOf } from '../perils/ground.ts';
import { goOff, tread, victimsIn } from '../perils/springing.ts';
import { passiveCheck, rollCheck, skillCheck } from '../rolls/checks.ts';
import { type CreatureRules, type GmRules, type Refusal, unless } from '../rule.ts';
import { isAnyInSight, tellAt } from '../sight/party-sight.ts';
import { seesPlace } from '../sight/sight.ts';
import { battlefieldOf, hasNoMap } from '../space/battlefield.ts';
import { isWalledOff } from '../space/cover.ts';
import { areAllies, livingIn, offTheMap, riderOf } from '../space/scene.ts';
import { driverOf, isVehicle } from '../vehicles/crew.ts';

const NOTICE_FEET = 10;

const goesOffUnderfoot = (item: Item): boolean =>
  item.is === 'kit' ? !!item.trap : item.is === 'explosive' && item.kind === 'mine';

export const isPlantable = (item: Item): boolean =>
  goesOffUnderfoot(item) || (item.is === 'explosive' && item.kind === 'charge');

type Placed = Pick<Device, 'scene' | 'at' | 'peril'>;

const feetToDevice = (who: Combatant, device: Placed): number =>
  device.scene === who.now.scene ? battlefieldOf(who).feet(who, groundOf(device)) : Number.POSITIVE_INFINITY;

export const isAtFeet = (who: Combatant, device: Placed): boolean =>
  feetToDevice(who, device) <= FEET_PER_SQUARE && !isWalledOff(who, groundOf(device));

export const cannotHandle = (who: Combatant, device: Device): Refusal =>
  unless(hasNoMap(who) || isAtFeet(who, device), `${who.name} must be next to the ${device.item.name}.`);

function uncover(play: Play, device: Device, sentence: Sentence): void {
  play.put('devices', { ...device, secret: false });
  tellAt(play, device.scene, [device.at], sentence);
}

/**
 * A hero finds the secret devices in sight that this check result is good enough for. Gives true if there were any.
 * It can search for each only once.
 */
export function noticeDevices(
  play: Play,
  who: Combatant,
  result: number,
  withinFeet: number,
  isSearch = false,
): boolean {
  const near = inScene(play.state.devices, who.now.scene).filter(
    (device) =>
      device.secret &&
      isOfParty(who) &&
      !(isSearch && device.missedBy?.includes(who.id)) &&
      feetToDevice(who, device) <= withinFeet &&
      seesPlace(who, { ...groundOf(device), prone: false }),
  );
  const found = near.filter((device) => result >= (perilOf(play, device).trigger.detect ?? Number.POSITIVE_INFINITY));
  for (const device of near) {
    if (found.includes(device)) uncover(play, device, words`${who} spots a hidden ${device.item.name}.`);
    else if (isSearch) play.put('devices', { ...device, missedBy: [...(device.missedBy ?? []), who.id] });
  }
  return found.length > 0;
}

/** Passive Perception, of what has just come near or into sight. */
export const glanceAround = (play: Play, who: Combatant): boolean =>
  noticeDevices(play, who, passiveCheck(who, 'perception', { sense: 'sight' }), NOTICE_FEET);

/** After a step from `before`: sets off what is underfoot, and notices what lies ahead. Gives true if either stops it. */
export function meetDevices(play: Play, who: Combatant, before: Square): boolean {
  if (inScene(play.state.devices, who.now.scene).length === 0) return false;
  leaveHazards(play, who);
  const isStopped = tread(play, who, before);
  return glanceAround(play, (isVehicle(who) ? driverOf(who) : riderOf(who)) ?? who) || isStopped;
}

export const tellOfPlacing = (play: Play, { item, secret, scene, at }: Device, verb: string): void =>
  tell(play, words`The GM ${verb} the ${item.name}.`, secret || !isAnyInSight(play, scene, [at]) ? null : undefined);

function lay(play: Play, device: Omit<Device, 'id' | 'item'>, item: Item): Device {
  const placed = required(
    item.is === 'kit' || item.is === 'explosive' ? item : undefined,
    `The ${item.name} cannot be set.`,
  );
  const laid = { ...device, item: placed, id: play.newId('device') };
  play.put('devices', laid);
  return laid;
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

export const cannotLay = (world: World, scene: Id, ground: Space): Refusal =>
  offTheMap(world, scene, ground) ??
  unless(
    inScene(world.state.devices, scene).length < LIMITS.devicesInScene,
    `A scene holds at most ${LIMITS.devicesInScene} devices.`,
  );

export const deviceNear = (who: Combatant, id: Id): Device => {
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
        cannotLay(who.world, scene, spaceAt(at)) ??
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
      return unless(!device.ends, `The ${device.item.name} is past stopping.`) ?? cannotHandle(who, device);
    },
    run(play, who, { device: id }) {
      const device = deviceNear(who, id);
      const title = words`${who} works on ${device.secret ? 'something' : `the ${device.item.name}`}`;
      const { disable: dc, skill = 'security', salvage = '' } = perilOf(play, device).resolution;
      const heard = device.secret ? null : undefined;
      if (!dc) {
        tell(play, words`${who} finds no way to disable the ${device.item.name}.`, heard);
        return;
      }
      const insight = device.analysis?.[who.id] ? [from('Analysed', advantage())] : [];
      if (
        device.owner !== who.id &&
        !rollCheck(play, who, skillCheck(skill, 'disable-trap'), dc, title, insight).success
      ) {
        goOff(play, id, undefined, who);
        return;
      }
      play.remove('devices', id);
      const kept = device.peril ? play.content.items.get(salvage) : device.item;
      if (kept) play.change(who, (it) => it.gear.push({ ...newGear(kept, it.gear), custom: kept }));
      const taken = kept ? `, and takes ${kept.name === device.item.name ? 'it' : `the ${kept.name}`}` : '';
      tell(play, words`${who} makes the ${device.item.name} safe${taken}.`, heard);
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
        ) ?? cannotLay(world, scene, spaceAt(at))
      );
    },
    run(play, { scene, item: id, at, secret = true }) {
      const { item } = itemToGive(play, id);
      tellOfPlacing(play, lay(play, { scene, at, secret }, item), 'places');
    },
  },

  'trigger-device': {
    check: (world, { device, caught }) => void victimsIn(world, recordOf(world, 'devices', device).scene, caught),
    run: (play, { device, caught }) => goOff(play, device, caught),
  },

  'reveal-device': {
    run(play, { device: id }) {
      const device = recordOf(play, 'devices', id);
      uncover(play, device, words`The ${device.item.name} comes to light.`);
    },
  },

  'remove-device': {
    run(play, { device: id }) {
      const device = recordOf(play, 'devices', id);
      tellOfPlacing(play, device, 'takes away');
      play.remove('devices', id);
      for (const who of livingIn(play, device.scene)) leaveHazards(play, who);
    },
  },
};
