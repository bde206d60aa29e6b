import { type Id, inScene, type Square } from '@setpiece/shared';
import { type Acting, type Action, aimed, by, direct, type Entry, group } from '../hud/bar/actions.ts';
import { deviceName } from '../hud/bar/gear.ts';

function rig(acting: Acting, peril: Id, label: string, skill: 'security' | 'survival'): Action {
  const deed = { do: 'rig-trap', peril, skill } as const;
  const here = direct(acting, label, deed);
  if (acting.scene.mapless) return here;
  const choice = {
    label: `Rig ${label}`,
    wants: 'square',
    command: (at: Square) => by(acting, { ...deed, at }),
  } as const;
  return aimed(acting, label, 'action', { is: 'choosing', choice }, here.refusal);
}

export function trapActions(acting: Acting): Entry[] {
  const { world, scene } = acting;
  const rigs = (skill: 'security' | 'survival'): Action[] =>
    [...world.content.perils.values()].flatMap(({ id, name, trigger }) =>
      trigger.set ? rig(acting, id, name, skill) : [],
    );
  return [
    ...inScene(world.state.devices, scene.id).map((device) =>
      direct(acting, `Analyse ${deviceName(device, !!scene.mapless)}`, { do: 'analyse', device: device.id }),
    ),
    ...group('Rig a trap', rigs('security')),
    ...group('Rig one in the wild', rigs('survival')),
  ];
}
