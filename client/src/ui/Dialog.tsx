import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './Button.tsx';
import { leaveField } from './focus.ts';
import './dialog.css';

interface DialogProps {
  title: string;
  /** Give a `trigger`, or `open` with `onOpenChange`. The children are mounted only while it is open. */
  trigger?: ReactElement;
  open?: boolean;
  onOpenChange?: (open: boolean) => void;
  width?: number;
  className?: string;
  children: ReactNode;
}

export function Dialog({ title, trigger, width = 460, className, children, ...state }: DialogProps): ReactElement {
  return (
    <Radix.Root {...state}>
      {trigger && <Radix.Trigger asChild>{trigger}</Radix.Trigger>}
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop">
          <Radix.Content
            className={clsx('panel dialog', className)}
            style={{ width }}
            aria-describedby={undefined}
            onPointerDownOutside={leaveField}
          >
            <Radix.Title className="heading-l dialog-title">{title}</Radix.Title>
            <div className="dialog-body">{children}</div>
            {/* Last, so that the first focus falls on the dialog's own controls. */}
            <Radix.Close asChild>
              <IconButton label="Close" tooltip={null} className="dialog-close">
                <X />
              </IconButton>
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }): ReactElement {
  return <div className="row dialog-actions">{children}</div>;
}
