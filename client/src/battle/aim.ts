import {
  blastOf,
  type CommandOf,
  type Plan,
  planAttack,
  planField,
  planThrow,
  type Ruling,
  type Square,
} from '@setpiece/shared';
import { useMemo } from 'react';
import { useBattle } from './store.ts';
import { aimAt, rowToward, shotAt, suppressRow, throwAt } from './tools/shots.ts';
import { creatureAt } from './tools/spots.ts';
import { isFairGame } from './tools/step.ts';
import type { Situation, Tool, ToolOf } from './tools/tool.ts';

/** What the tool in hand would do. `fixed` once it has been clicked, and no longer follows the pointer. */
export type Aim = { fixed: boolean; refusal?: string } & (
  | { is: 'shot'; tool: ToolOf<'aiming'>; command: CommandOf<'attack' | 'off-hand'>; plan: Plan }
  | { is: 'throw'; command: CommandOf<'throw'>; plan: ReturnType<typeof planThrow>; blast: ReturnType<typeof blastOf> }
  | { is: 'field'; command: CommandOf<'suppress'>; field: ReturnType<typeof planField> }
);

function aimOf(situation: Situation, held: Tool, pointer: Square | undefined, ruling: Ruling): Aim | undefined {
  const { actor, refusal, prompt } = situation;
  if (!actor || prompt) return undefined;
  const under = pointer && creatureAt(situation, pointer);
  const hovered = under && under !== actor && under.now.status !== 'dead' ? under : undefined;
  // With no tool in hand, pointing at an opponent shows the shot that a click would line up.
  const tool =
    held.is === 'idle' && hovered && isFairGame(situation, hovered) ? aimAt(situation, actor, hovered) : held;

  if (tool?.is === 'aiming') {
    const target = tool.target ?? hovered?.id;
    if (!target) return undefined;
    const command = shotAt(actor, tool, target);
    const plan = planAttack(actor, { ...command, timing: tool.offHand ? 'off-hand' : 'action' }, ruling);
    return { is: 'shot', tool, command, plan, fixed: tool === held && !!tool.target, refusal: refusal(command) };
  }
  if (tool?.is === 'throwing') {
    const target = tool.target ?? pointer;
    if (!target) return undefined;
    const [command, plan] = [throwAt(actor, tool, target), planThrow(actor, tool.with, target)];
    return {
      is: 'throw',
      command,
      plan,
      blast: blastOf(actor, plan, target),
      fixed: !!tool.target,
      refusal: refusal(command),
    };
  }
  const first = tool?.is === 'suppressing' ? (tool.first ?? pointer) : undefined;
  if (tool?.is !== 'suppressing' || !first || under === actor) return undefined;
  const command = suppressRow(actor, tool, first, tool.last ?? rowToward(actor, tool.with, first, pointer ?? first));
  return { is: 'field', command, field: planField(actor, command), fixed: !!tool.last, refusal: refusal(command) };
}

export function useAim(situation: Situation, tool: Tool): Aim | undefined {
  const isFixed = ('target' in tool && tool.target) || ('last' in tool && tool.last);
  const pointer = useBattle(({ spot }) => (isFixed || (tool.is === 'idle' && spot?.door) ? undefined : spot?.square));
  const ruling = useBattle((battle) => battle.ruling);
  return useMemo(() => aimOf(situation, tool, pointer, ruling), [situation, tool, pointer, ruling]);
}
