import {
  type Carried,
  type Combatant,
  type CommandOf,
  combatant,
  hasNoMap,
  type Id,
  isAtHand,
  isNatural,
  longestRow,
  type Point,
  rocketFor,
  type Square,
  sees,
  type Weapon,
  weaponsOf,
} from '@setpiece/shared';
import type { Situation, Target, ToolOf } from './tool.ts';

/** What it can attack with, the one in its hands first. */
export const armsOf = (who: Combatant): Carried<Weapon>[] =>
  weaponsOf(who)
    .filter(({ item }) => item.damage || item.riders?.length || rocketFor(who, item))
    .sort(
      (a, b) =>
        b.gear.hands - a.gear.hands ||
        Number(isAtHand(who, b) && isNatural(b.item)) - Number(isAtHand(who, a) && isNatural(a.item)),
    );

/** Someone whom the attacker cannot see is attacked by their square, where there are squares. */
export function shotAt(actor: Combatant, tool: ToolOf<'aiming'>, target: Target): CommandOf<'attack' | 'off-hand'> {
  const other = typeof target === 'string' ? combatant(actor.world, target) : undefined;
  const aim = other && !hasNoMap(actor) && !other.now.aboard && !sees(actor, other) ? other.now.at : target;
  return {
    do: tool.offHand ? 'off-hand' : 'attack',
    by: actor.id,
    with: tool.with,
    using: tool.using,
    target: aim,
    swap: true,
  };
}

/** Aims the first weapon that can make the attack, or else the one in hand, so that the card can say why not. */
export function aimAt({ refusal }: Situation, actor: Combatant, target: Combatant): ToolOf<'aiming'> | undefined {
  const aims = armsOf(actor).map(
    ({ gear }): ToolOf<'aiming'> => ({ is: 'aiming', with: gear.id, using: [], target: target.id }),
  );
  return aims.find((aim) => !refusal(shotAt(actor, aim, target.id))) ?? aims[0];
}

export const throwAt = (actor: Combatant, tool: ToolOf<'throwing'>, target: Target): CommandOf<'throw'> => ({
  do: 'throw',
  by: actor.id,
  with: tool.with,
  launcher: tool.launcher,
  target,
  caught: tool.caught,
  swap: true,
});

export const smashAt = (actor: Combatant, tool: ToolOf<'smashing'>, at: Point): CommandOf<'smash'> => ({
  do: 'smash',
  by: actor.id,
  with: tool.with,
  at,
  swap: true,
});

/** The straight row from `first` toward the pointer, no wider than the gun can cover. */
export function rowToward(actor: Combatant, gun: string, first: Square, toward: Square): Square {
  const most = longestRow(actor, gun) - 1;
  const [dx, dy] = [toward[0] - first[0], toward[1] - first[1]];
  const capped = (offset: number): number => Math.sign(offset) * Math.min(Math.abs(offset), most);
  return Math.abs(dx) > Math.abs(dy) ? [first[0] + capped(dx), first[1]] : [first[0], first[1] + capped(dy)];
}

export const suppressRow = (
  actor: Combatant,
  tool: ToolOf<'suppressing'>,
  first: Square,
  last: Square,
): CommandOf<'suppress'> => ({
  do: 'suppress',
  by: actor.id,
  with: tool.with,
  area: [first, last],
  swap: true,
});

export const suppressNamed = (
  actor: Combatant,
  tool: ToolOf<'suppressing'>,
  caught: Id[],
): CommandOf<'suppress-named'> => ({
  do: 'suppress-named',
  by: actor.id,
  with: tool.with,
  caught,
  swap: true,
});
