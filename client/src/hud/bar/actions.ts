import {
  type Carried,
  type Combatant,
  type CreatureCommand,
  cannot,
  cannotOffHand,
  continuesAttack,
  costOf,
  explosivesOf,
  type Id,
  isAtHand,
  suppressionOf,
  type Weapon,
  weaponsOf,
} from '@setpiece/shared';
import { order, takeUp } from '../../battle/store.ts';
import type { Choice, Situation, Tool } from '../../battle/tools/tool.ts';

/** Something that the creature could do, ready for a key or a menu. */
export interface Action {
  label: string;
  detail?: string;
  cost?: ReturnType<typeof costOf>;
  refusal?: string;
  perform(): void;
}

export interface Acting extends Situation {
  actor: Combatant;
  /** The GM has said to let it pass. */
  allowed: boolean;
}

type Bare<Command> = Command extends CreatureCommand ? Omit<Command, 'by'> : never;
export type Deed = Bare<CreatureCommand>;

export const by = ({ actor }: Pick<Acting, 'actor'>, deed: Deed): CreatureCommand =>
  ({ ...deed, by: actor.id }) as CreatureCommand;

/** Done at a click. */
export function direct(acting: Acting, label: string, deed: Deed, detail?: string): Action {
  const command = by(acting, deed);
  const refusal = acting.refusal(command);
  return {
    label,
    detail,
    refusal,
    cost: refusal ? undefined : costOf(acting.actor, command),
    perform: () => void order(command),
  };
}

/** What stands in the way of an action before it has a target. */
export function hindrance({ actor, prompt, allowed }: Acting, cost: Action['cost']): string | undefined {
  if (prompt) return `The table is waiting: ${prompt.title}.`;
  return allowed || !cost ? undefined : cannot(actor, cost);
}

/** Hands over a tool, which then finds the target. */
export const aimed = (acting: Acting, label: string, cost: Action['cost'], tool: Tool, refusal?: string): Action => ({
  label,
  cost,
  refusal: hindrance(acting, cost) ?? (acting.allowed ? undefined : refusal),
  perform: () => takeUp(tool),
});

export function onCreature(
  acting: Acting,
  label: string,
  cost: Action['cost'],
  deed: (target: Id) => Deed,
  detail?: string,
): Action {
  const choice: Choice = { label, wants: 'creature', command: (target) => by(acting, deed(target)) };
  return { ...aimed(acting, label, cost, { is: 'choosing', choice }), detail };
}

export const attackCost = ({ actor }: Acting, gear: Id): Action['cost'] =>
  continuesAttack(actor, gear) ? 'free' : 'action';

export function attackWith(acting: Acting, { gear, item }: Carried<Weapon>): Action {
  const isEmpty = item.rounds && !gear.rounds;
  const refusal = gear.jammed
    ? `The ${item.name} is jammed.`
    : isEmpty
      ? `The ${item.name} is empty.${item.reload ? ' Reload first.' : ''}`
      : undefined;
  return aimed(acting, item.name, attackCost(acting, gear.id), { is: 'aiming', with: gear.id, using: [] }, refusal);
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
  const rounds = gun && suppressionOf(gun.item)?.rounds;
  const refusal =
    !gun || !rounds
      ? 'It takes an automatic weapon.'
      : (gun.gear.rounds ?? 0) < rounds
        ? `It takes ${rounds} rounds, and the ${gun.item.name} has ${gun.gear.rounds}.`
        : undefined;
  return {
    ...aimed(acting, 'Suppress', 'action', { is: 'suppressing', with: gun?.gear.id ?? '' }, refusal),
    detail: rounds ? `Spray a row with ${rounds} rounds` : undefined,
  };
}

/** One for each kind of grenade that it carries. */
export function throws(acting: Acting): Action[] {
  const grenades = explosivesOf(acting.actor).filter(({ item }) => item.properties.includes('grenade'));
  return grenades.flatMap((grenade) => {
    const alike = grenades.filter(({ item }) => item.name === grenade.item.name);
    const label = alike.length > 1 ? `${grenade.item.name} ×${alike.length}` : grenade.item.name;
    return alike[0] === grenade ? [aimed(acting, label, 'action', { is: 'throwing', with: grenade.gear.id })] : [];
  });
}
