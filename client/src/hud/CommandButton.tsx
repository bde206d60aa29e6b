import type { GameCommand } from '@setpiece/shared';
import type { ComponentProps, ReactElement } from 'react';
import { order } from '../battle/store.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { Button, IconButton } from '../ui/index.ts';

interface Commanding {
  situation: Situation;
  command: GameCommand;
  /** A reason of the form's own, which goes before the rules'. */
  refusal?: string;
  /** Called once the server has taken it. */
  onDone?: () => void;
}

function wired({ situation, command, refusal, onDone }: Commanding): { refusal?: string; onClick(): Promise<void> } {
  return {
    refusal: refusal ?? situation.refusal(command),
    onClick: async () => void ((await order(command)) && onDone?.()),
  };
}

/** A button that sends one command, and is greyed out with the reason when the rules would refuse it. */
export function CommandButton(props: Commanding & Omit<ComponentProps<typeof Button>, 'command'>): ReactElement {
  const { situation, command, onDone, ...button } = props;
  return <Button {...button} {...wired(props)} />;
}

export function CommandIcon(props: Commanding & Omit<ComponentProps<typeof IconButton>, 'command'>): ReactElement {
  const { situation, command, onDone, ...button } = props;
  return <IconButton size="small" {...button} {...wired(props)} />;
}
