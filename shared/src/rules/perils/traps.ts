import { tell, words } from '../../engine/narration.ts';
import { type Combatant, isOfParty, required } from '../../engine/world.ts';
import type { Id, Peril } from '../../model/index.ts';
import { cannotHandle, cannotLay, deviceNear, isAtFeet, tellOfPlacing } from '../areas/devices.ts';
import { describeSpan } from '../desk/time.ts';
import { carriedBy, useUp } from '../gear/gear.ts';
import { rollCheck, skillCheck } from '../rolls/checks.ts';
import { type CreatureRules, type GmRules, unless } from '../rule.ts';
import { isFighting } from '../turns/encounter.ts';
import { perilNamed } from './catalogue.ts';
import { describePeril } from './describe.ts';
import { groundOf, perilOf, startsSecret } from './ground.ts';
import { asDevice } from './springing.ts';

/** For one that can be neither disabled nor hidden. */
const PLAIN_DC = 10;

function trapToRig({ world }: Combatant, id: Id): Peril {
  const peril = world.content.perils.get(id);
  return required(peril?.trigger.set ? peril : undefined, 'That is not a trap that can be rigged.');
}

const partFor = (who: Combatant, { resolution }: Peril): Id | undefined =>
  carriedBy(who).find(({ item }) => item.id === resolution.salvage)?.gear.id;

export const trapRules: CreatureRules<'analyse' | 'rig-trap'> = {
  analyse: {
    cost: 'action',
    check(who, { device: id }) {
      const device = deviceNear(who, id);
      return (
        cannotHandle(who, device) ??
        unless(device.analysis?.[who.id] === undefined, `${who.name} has already studied the ${device.item.name}.`)
      );
    },
    run(play, who, { device: id }) {
      const device = deviceNear(who, id);
      const peril = perilOf(play, device);
      const dc = peril.resolution.disable ?? peril.trigger.detect ?? PLAIN_DC;
      const title = words`${who} studies ${device.secret ? 'something' : `the ${peril.name}`}`;
      const { success } = rollCheck(play, who, skillCheck('security'), dc, title);
      play.put('devices', { ...device, analysis: { ...device.analysis, [who.id]: success } });
      if (!success) return;
      const account = Object.values(describePeril(peril)).filter(Boolean).join(' ');
      tell(
        play,
        words`${who} works out the ${peril.name}. ${account}`,
        isOfParty(who) && !device.secret ? undefined : null,
      );
    },
  },

  'rig-trap': {
    cost: 'action',
    check(who, { peril: id, at = who.now.at }) {
      const peril = trapToRig(who, id);
      const [{ scene }, { setupMinutes }, { salvage = '' }] = [who.now, peril.trigger, peril.resolution];
      return (
        unless(
          !setupMinutes || !isFighting(who),
          `The ${peril.name} takes ${describeSpan(setupMinutes ?? 0)} to rig.`,
        ) ??
        unless(!salvage || partFor(who, peril), `${who.name} has no ${who.world.content.items.get(salvage)?.name}.`) ??
        cannotLay(who.world, scene, groundOf({ at, peril })) ??
        unless(isAtFeet(who, { scene, at }), `${who.name} cannot reach that square.`)
      );
    },
    run(play, who, { peril: id, at = who.now.at, skill = 'security' }) {
      const [peril, secret] = [trapToRig(who, id), !isOfParty(who)];
      const [part, { setupMinutes }] = [partFor(who, peril), peril.trigger];
      if (part) useUp(play, who, part);
      play.put('devices', {
        id: play.newId('device'),
        scene: who.now.scene,
        at,
        owner: who.id,
        secret,
        setWith: skill,
        ...asDevice(peril),
      });
      const time = setupMinutes ? `, which takes ${describeSpan(setupMinutes)}` : '';
      tell(play, words`${who} rigs the ${peril.name}${time}.`, secret ? null : undefined);
    },
  },
};

export const placingRules: GmRules<'place-peril'> = {
  'place-peril': {
    check: (world, { scene, peril, at }) => cannotLay(world, scene, groundOf({ at, peril: perilNamed(world, peril) })),
    run(play, { scene, peril: id, at, secret }) {
      const peril = perilNamed(play, id);
      const device = {
        id: play.newId('device'),
        scene,
        at,
        secret: secret ?? startsSecret(peril),
        ...asDevice(peril),
      };
      play.put('devices', device);
      tellOfPlacing(play, device, 'places');
    },
  },
};
