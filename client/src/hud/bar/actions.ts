import {
  type Carried,
  type Combatant,
  type CreatureCommand,
  cannot,
  cannotOffHand,
  costOf,
  explosivesOf,
  type Id,
  isAtHand,
  launchersOf,
  livingIn,
  suppressionOf,
  type Weapon,
  weaponsOf,
} from '@setpiece/shared';
import { order, takeUp } from '../../battle/store.ts';
import { armsOf } from '../../battle/tools/shots.ts';
import type { Choice, Situation, Tool } from '../../battle/tools/tool.ts';

/** Something that the creature could do, ready for a key or a menu. */
export interface Action {
  label: string;
  detail?: string;
  cost?: ReturnType<typeof costOf>;
  refusal?: string;
  /** For one that is on or off. */
  checked?: boolean;
  perform(): void;
}

export interface Group {
  label: string;
  entries: Entry[];
}

export type Entry = Action | Group;

/** A submenu, if there is anything to put in it. */
export const group = (label: string, entries: Entry[]): Group[] => (entries.length > 0 ? [{ label, entries }] : []);

export const possible = (actions: Action[]): Action[] => actions.filter(({ refusal }) => !refusal);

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

export function onCreature(acting: Acting, label: string, deed: (target: Id) => Deed, detail?: string): Action {
  const choice: Choice = { label, wants: 'creature', command: (target) => by(acting, deed(target)) };
  return { ...aimed(acting, label, costOn(acting, deed), { is: 'choosing', choice }), detail };
}

/** What it would cost. That can depend on the target, so this gives the first price that could be paid. */
export function costOn(acting: Acting, deed: (target: Id) => Deed): Action['cost'] {
  const { world, scene, actor } = acting;
  const costs = [actor, ...livingIn(world, scene.id)].map(({ id }) => costOf(actor, by(acting, deed(id))));
  return costs.find((cost) => cost && !cannot(actor, cost)) ?? costs[0];
}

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
