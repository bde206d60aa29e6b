import {
  type Carried,
  cannotOffHand,
  explosivesOf,
  type Id,
  isAtHand,
  launchersOf,
  suppressionOf,
  type Weapon,
  weaponsOf,
} from '@setpiece/shared';
import { armsOf } from '../../battle/tools/shots.ts';
import type { Tool } from '../../battle/tools/tool.ts';
import { type Acting, type Action, aimed, costOn, direct } from './action.ts';

function outOfAction({ gear, item }: Carried<Weapon>): string | undefined {
  if (gear.jammed) return `The ${item.name} is jammed.`;
  return item.rounds && !gear.rounds ? `The ${item.name} is empty.${item.reload ? ' Reload first.' : ''}` : undefined;
}

export function attackWith(acting: Acting, weapon: Carried<Weapon>): Action {
  const { gear, item } = weapon;
  const tool: Tool = { is: 'aiming', with: gear.id, using: [] };
  return aimed(
    acting,
    item.name,
    costOn(acting, (target) => ({ do: 'attack', with: gear.id, target })),
    tool,
    outOfAction(weapon),
  );
}

export const offHandAttacks = (acting: Acting): Action[] =>
  weaponsOf(acting.actor)
    .filter(({ gear }) => !cannotOffHand(acting.actor, gear.id))
    .map(({ gear, item }) =>
      aimed(acting, `Off-hand: ${item.name}`, 'bonus', { is: 'aiming', with: gear.id, using: [], offHand: true }),
    );

export function suppress(acting: Acting): Action {
  const { actor } = acting;
  const gun = weaponsOf(actor)
    .filter((it) => suppressionOf(it.item))
    .sort((a, b) => Number(isAtHand(actor, b)) - Number(isAtHand(actor, a)) || b.gear.hands - a.gear.hands)[0];
  const id = gun?.gear.id ?? '';
  const cost = costOn(acting, (target) => ({ do: 'suppress-named', with: id, caught: [target] }));
  const rounds = gun && suppressionOf(gun.item)?.rounds;
  const refusal =
    !gun || !rounds
      ? 'It takes an automatic weapon.'
      : (gun.gear.rounds ?? 0) < rounds
        ? `It takes ${rounds} rounds, and the ${gun.item.name} has ${gun.gear.rounds}.`
        : undefined;
  return {
    ...aimed(acting, 'Suppress', cost, { is: 'suppressing', with: id }, refusal),
    detail: rounds ? `Spray a row with ${rounds} rounds` : undefined,
  };
}

export const smashes = (acting: Acting): Action[] =>
  armsOf(acting.actor)
    .filter(({ item }) => item.pv !== undefined)
    .map(({ gear, item }) =>
      acting.scene.mapless
        ? direct(acting, item.name, { do: 'smash', with: gear.id, swap: true }, `PV ${item.pv}`)
        : {
            ...aimed(
              acting,
              item.name,
              costOn(acting, () => ({ do: 'smash', with: gear.id })),
              { is: 'smashing', with: gear.id },
            ),
            detail: `PV ${item.pv}`,
          },
    );

/** One for each kind of grenade that it carries, and each way that it has of sending one. */
export function throws(acting: Acting): Action[] {
  const grenades = explosivesOf(acting.actor).filter(({ item }) => item.properties.includes('grenade'));
  return grenades.flatMap((grenade) => {
    const alike = grenades.filter(({ item }) => item.name === grenade.item.name);
    const label = alike.length > 1 ? `${grenade.item.name} ×${alike.length}` : grenade.item.name;
    const tool: Tool = { is: 'throwing', with: grenade.gear.id };
    const cost = (launcher?: Id): Action['cost'] =>
      costOn(acting, (target) => ({ do: 'throw', with: grenade.gear.id, target, launcher }));
    const launched = launchersOf(acting.actor).map(({ gear, item }) =>
      aimed(
        acting,
        `${item.name}: ${label}`,
        cost(gear.id),
        { ...tool, launcher: gear.id },
        outOfAction({ gear, item }),
      ),
    );
    return alike[0] === grenade ? [aimed(acting, label, cost(), tool), ...launched] : [];
  });
}
