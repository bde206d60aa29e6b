import {
  armorOf,
  type Carried,
  carriedBy,
  type Device,
  type GameCommand,
  grabbables,
  type Id,
  inScene,
  isAtHand,
  isFighting,
  isNatural,
  isPlantable,
  itemOfLoose,
  type Load,
  loadsFor,
  suitsOf,
} from '@setpiece/shared';
import type { Choice, Tool } from '../../battle/tools/tool.ts';
import { type Acting, type Action, aimed, by, direct, type Entry, group, possible } from './actions.ts';

const LOAD_NAMES: Record<Load, string> = {
  standard: 'standard rounds',
  'armor-piercing': 'armor-piercing rounds',
  slugs: 'slugs',
};
const BELTS = [50, 100, 200, 500];

function reloads(acting: Acting, { gear, item }: Carried): Action[] {
  if (item.is !== 'weapon' || !item.reload) return [];
  const reload = { do: 'reload', with: gear.id } as const;
  const belts = item.properties.includes('belt') ? [0, ...BELTS] : [];
  return [
    direct(acting, 'Reload', reload, `${gear.rounds} of ${item.rounds} left`),
    ...loadsFor(item)
      .filter((load) => load !== (gear.load ?? 'standard'))
      .map((load) => direct(acting, `Load ${LOAD_NAMES[load]}`, { ...reload, load })),
    ...belts
      .filter((belt) => belt !== (gear.belt ?? 0))
      .map((belt) => direct(acting, belt ? `Feed a belt of ${belt}` : 'Go back to a magazine', { ...reload, belt })),
  ];
}

export function handling(acting: Acting, carried: Carried): Action[] {
  const {
    gear: { id, hands, jammed },
    item,
  } = carried;
  const isVersatile = item.is === 'weapon' && (item.versatileDamage || item.properties.includes('two-handed'));
  const isSuit = suitsOf(acting.actor).some(({ gear }) => gear.id === id);
  const takeUp = isSuit
    ? direct(acting, 'Put on', { do: 'wear', gear: id })
    : direct(acting, 'Draw', { do: 'draw', gear: id }, item.is === 'kit' ? item.summary : undefined);
  const grip = hands === 1 ? 2 : 1;
  return [
    ...(jammed ? [direct(acting, 'Clear the jam', { do: 'clear-jam', with: id })] : []),
    ...(isAtHand(acting.actor, carried) ? reloads(acting, carried) : []),
    ...(hands > 0 && isVersatile
      ? [direct(acting, grip === 2 ? 'Hold in both hands' : 'Hold in one hand', { do: 'grip', gear: id, hands: grip })]
      : []),
    hands > 0 ? direct(acting, 'Put away', { do: 'stow', gear: id }) : takeUp,
    direct(acting, 'Drop', { do: 'drop', gear: id }),
  ];
}

const grabs = (acting: Acting): Entry[] =>
  grabbables(acting.world).flatMap(({ id: item, name, damage, damageTypeChoices }): Entry[] =>
    damageTypeChoices
      ? group(
          name,
          damageTypeChoices.map((damageType) =>
            direct(acting, `${damage} ${damageType}`, { do: 'grab', item, damageType }),
          ),
        )
      : [direct(acting, name, { do: 'grab', item }, damage)],
  );

export function gear(acting: Acting): Entry[] {
  const { actor, world, scene } = acting;
  const lying = inScene(world.state.loot, scene.id).map(({ id, gear }) =>
    direct(acting, `Pick up ${itemOfLoose(world, gear)?.name}`, { do: 'pick-up', loot: id }),
  );
  const armor = armorOf(actor);
  return [
    ...possible(lying),
    ...carriedBy(actor)
      .filter(({ item }) => !isNatural(item))
      .flatMap((carried) => group(carried.item.name, handling(acting, carried))),
    ...(armor && !isFighting(actor) ? [direct(acting, `Take off ${armor.name}`, { do: 'wear' })] : []),
    ...group('Grab something', grabs(acting)),
  ];
}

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
