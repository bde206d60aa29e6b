import {
  bondsOn,
  capitalized,
  grappledBy,
  livingIn,
  maybeCombatant,
  nameOfWayOut,
  restraintsOf,
  SPECIAL_ATTACKS,
  signed,
  waysOut,
} from '@setpiece/shared';
import { type Acting, type Action, direct, type Entry, group, onCreature } from './action.ts';
import { offHandAttacks } from './attacks.ts';

export function escapes(acting: Acting): Action[] {
  const { actor, world } = acting;
  const holds = actor.now.effects.filter(({ feature }) => feature === 'grappled');
  return [
    ...holds.map(({ source }) =>
      direct(acting, `Escape ${maybeCombatant(world, source)?.name ?? 'the grapple'}`, {
        do: 'escape',
        target: source,
      }),
    ),
    ...waysOut(actor).map(({ skill, dc, bonus }) =>
      direct(
        acting,
        `Get free: ${nameOfWayOut(actor, skill)}`,
        { do: 'escape', skill },
        `${bondsOn(actor)?.name}: ${signed(bonus)} against DC ${dc}`,
      ),
    ),
  ];
}

export function wrestling(acting: Acting): Entry[] {
  const { actor, world, scene } = acting;
  const specials = (offHand?: boolean): Action[] =>
    SPECIAL_ATTACKS.map((special) =>
      onCreature(acting, capitalized(special), (target) => ({ do: special, target, offHand })),
    );
  return [
    ...specials(),
    ...group('With the off hand', offHandAttacks(acting).length > 0 ? specials(true) : []),
    ...grappledBy(actor).map(({ id, name }) => direct(acting, `Let go of ${name}`, { do: 'release', target: id })),
    ...restraintsOf(actor).map(({ gear, item }) =>
      onCreature(acting, `Bind with ${item.name}`, (target) => ({ do: 'restrain', target, with: gear.id })),
    ),
    ...livingIn(world, scene.id)
      .filter((other) => other !== actor && bondsOn(other))
      .map(({ id, name }) => direct(acting, `Free ${name}`, { do: 'untie', target: id })),
  ];
}
