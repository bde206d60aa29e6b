import type { GameCommand } from '@setpiece/shared';
import type { ComponentProps, ReactElement } from 'react';
import { order } from '../battle/store.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { Button, IconButton } from '../ui/index.ts';

interface Commanding {
  situation: Situation;
  command: GameCommand;
  /** Called once the server has taken it. */
  onDone?: () => void;
}

function wired({ situation, command, onDone }: Commanding): { refusal?: string; onClick(): Promise<void> } {
  return { refusal: situation.refusal(command), onClick: async () => void ((await order(command)) && onDone?.()) };
}

/** A button that sends one command, and is greyed out with the reason when the rules would refuse it. */
export function CommandButton({
  situation,
  command,
  onDone,
  ...button
}: Commanding & Omit<ComponentProps<typeof Button>, 'command'>): ReactElement {
  return <Button {...button} {...wired({ situation, command, onDone })} />;
}

export function CommandIcon({
  situation,
  command,
  onDone,
  ...button
}: Commanding & Omit<ComponentProps<typeof IconButton>, 'command'>): ReactElement {
  const wiring = wired({ situation, command, onDone });
  return <IconButton size="small" {...button} {...wiring} refusal={button.refusal ?? wiring.refusal} />;
}
