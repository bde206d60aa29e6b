import {
  type Carried,
  carriedBy,
  type Device,
  type GameCommand,
  type Id,
  inScene,
  isPlantable,
  type Square,
} from '@setpiece/shared';
import type { Choice, Tool } from '../../battle/tools/tool.ts';
import { type Acting, type Action, aimed, by, direct, type Entry, group } from './action.ts';

/** With no map, whoever sets off a device first says whom it catches. */
export const namingVictims = ({ item }: Device, command: (caught: Id[]) => GameCommand): Tool => ({
  is: 'naming',
  label: item.name,
  command,
});

function plant(acting: Acting, { gear: { id }, item }: Carried): Action {
  const label = `Set ${item.name}`;
  if (acting.scene.mapless) return direct(acting, label, { do: 'plant', with: id });
  const choice: Choice = { label, wants: 'square', command: (at) => by(acting, { do: 'plant', with: id, at }) };
  return aimed(acting, label, 'action', { is: 'choosing', choice });
}

/** Tells two of a kind apart. */
export const deviceName = ({ item, at }: Device, isMapless: boolean): string =>
  isMapless ? item.name : `${item.name} at ${at[0] + 1}, ${at[1] + 1}`;

export function detonators(acting: Acting): Action[] {
  const { world, scene } = acting;
  return inScene(world.state.devices, scene.id)
    .filter(({ item }) => item.is === 'explosive' && item.kind === 'charge')
    .map((device) => {
      const deed = { do: 'set-off', device: device.id } as const;
      const action = direct(acting, `Set off ${deviceName(device, !!scene.mapless)}`, deed);
      const tool = namingVictims(device, (caught) => by(acting, { ...deed, caught }));
      return scene.mapless ? aimed(acting, action.label, action.cost, tool, action.refusal) : action;
    });
}

export const devices = (acting: Acting): Action[] => [
  ...carriedBy(acting.actor)
    .filter(({ item }) => isPlantable(item))
    .map((carried) => plant(acting, carried)),
  ...detonators(acting),
  ...inScene(acting.world.state.devices, acting.scene.id).map((device) =>
    direct(acting, `Disable ${deviceName(device, !!acting.scene.mapless)}`, { do: 'disable', device: device.id }),
  ),
];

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
