import type { GameCommand, Square } from '@setpiece/shared';
import { follow, takeUp } from '../../battle/store.ts';
import { attempt } from '../../battle/tools/step.ts';
import { IDLE } from '../../battle/tools/tool.ts';
import type { PanelProps } from './RailPopover.tsx';

/** On a map, the GM then clicks where it goes. */
export function placeWith(
  { situation, close }: PanelProps,
  label: string,
  command: (near: Square) => GameCommand,
): void {
  if (situation.scene.mapless) {
    follow(attempt(IDLE, situation, command([0, 0])));
    return;
  }
  close();
  takeUp({ is: 'choosing', choice: { label, wants: 'square', command } });
}
