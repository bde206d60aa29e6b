import {
  armorOf,
  BELTS,
  type Carried,
  carriedBy,
  grabbables,
  inScene,
  isAtHand,
  isFighting,
  isNatural,
  itemOfLoose,
  type Load,
  loadsFor,
  suitsOf,
} from '@setpiece/shared';
import { type Acting, type Action, direct, type Entry, group, possible } from './action.ts';

const LOAD_NAMES: Record<Load, string> = {
  standard: 'standard rounds',
  'armor-piercing': 'armor-piercing rounds',
  slugs: 'slugs',
};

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
