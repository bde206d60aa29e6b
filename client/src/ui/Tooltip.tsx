import { Tooltip as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import './popup.css';

export type PopupSide = 'top' | 'right' | 'bottom' | 'left';

interface TooltipProps {
  /** With none, nothing shows; the child stays mounted, and so keeps its focus. */
  text: ReactNode;
  side?: PopupSide;
  children: ReactElement;
}

export function Tooltip({ text, side, children }: TooltipProps): ReactElement {
  return (
    <Radix.Root disableHoverableContent>
      <Radix.Trigger asChild>{children}</Radix.Trigger>
      {text && (
        <Radix.Portal>
          <Radix.Content className="tooltip" side={side} sideOffset={8} collisionPadding={8}>
            {text}
          </Radix.Content>
        </Radix.Portal>
      )}
    </Radix.Root>
  );
}
