import { type Combatant, type CreatureCommand, cannot, costOf, type Id, livingIn } from '@setpiece/shared';
import { order, takeUp } from '../../battle/store.ts';
import { heldUp } from '../../battle/tools/situation.ts';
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
export function hindrance(acting: Acting, cost: Action['cost']): string | undefined {
  return heldUp(acting) ?? (acting.allowed || !cost ? undefined : cannot(acting.actor, cost));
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

export const COSTS: Record<NonNullable<Action['cost']>, string> = {
  action: 'Action',
  bonus: 'Bonus',
  reaction: 'Reaction',
  free: 'Free',
  move: 'Move',
};
