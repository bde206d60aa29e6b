import type { Id } from '@setpiece/shared';
import type { MouseEvent } from 'react';
import { feed, follow } from '../../battle/store.ts';
import { IDLE, type Situation, type Tool } from '../../battle/tools/tool.ts';

interface Picking {
  'aria-pressed': boolean;
  /** For the keyboard's cursor to find it by. */
  'data-creature': Id;
  onClick(): void;
  onContextMenu?(event: MouseEvent): void;
}

/** What makes a button stand for a creature as its token does on a map. */
export function pickingOf(situation: Situation, tool: Tool, id: Id): Picking {
  const isGm = situation.seat.role === 'gm';
  function edit(event: MouseEvent): void {
    event.preventDefault();
    follow(isGm ? { tool: IDLE, select: id, edit: id } : { tool: IDLE, read: id });
  }
  return {
    'aria-pressed': ('target' in tool && tool.target === id) || ('caught' in tool && !!tool.caught?.includes(id)),
    'data-creature': id,
    onClick: () => feed(situation, { is: 'pick', creature: id }),
    onContextMenu: isGm || situation.world.state.sheets[id]?.is === 'hero' ? edit : undefined,
  };
}
