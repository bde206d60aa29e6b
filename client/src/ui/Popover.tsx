import { Popover as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { leaveField } from './focus.ts';
import type { PopupSide } from './Tooltip.tsx';
import './popup.css';

export interface PopupProps {
  trigger: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  side?: PopupSide;
  align?: 'start' | 'center' | 'end';
  children: ReactNode;
}

interface PopoverProps extends PopupProps {
  title: string;
  width?: number;
}

export function Popover({ title, trigger, side, align, width = 280, children, ...state }: PopoverProps): ReactElement {
  return (
    <Radix.Root {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className="panel popup popover"
          aria-label={title}
          style={{ width }}
          side={side}
          align={align}
          sideOffset={10}
          onPointerDownOutside={leaveField}
          collisionPadding={8}
        >
          <h2 className="caps soft">{title}</h2>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
