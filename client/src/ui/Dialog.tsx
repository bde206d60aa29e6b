import { clsx } from 'clsx';
import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { type ReactElement, type ReactNode, useRef } from 'react';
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
  // With no trigger to go back to, the keyboard would lose its place, unless what the dialog did has taken the focus.
  const cameFrom = useRef<Element>(null);
  function goBack(): void {
    if (!trigger && document.activeElement === document.body && cameFrom.current instanceof HTMLElement)
      cameFrom.current.focus();
  }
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
            onOpenAutoFocus={() => {
              cameFrom.current = document.activeElement;
            }}
            onCloseAutoFocus={goBack}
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
