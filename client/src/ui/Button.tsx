import { clsx } from 'clsx';
import type { ComponentProps, MouseEvent, ReactElement, ReactNode } from 'react';
import { notify } from './notices.ts';
import { type PopupSide, Tooltip } from './Tooltip.tsx';
import './button.css';

interface PressableProps extends ComponentProps<'button'> {
  /** Why it cannot be pressed now. It stays focusable, so that the reason can be read. */
  refusal?: string;
  tooltip?: ReactNode;
  tooltipSide?: PopupSide;
}

/** A button with no look of its own. */
export function Pressable({ refusal, tooltip, tooltipSide, ...button }: PressableProps): ReactElement {
  const refused = refusal && {
    'aria-disabled': true,
    // A menu opens on these two, and not on a click.
    onPointerDown: undefined,
    onKeyDown: undefined,
    // A finger cannot hover, so a press tells the reason too.
    onClick: (event: MouseEvent): void => {
      event.preventDefault();
      notify(refusal);
    },
  };
  return (
    <Tooltip text={refusal || tooltip} side={tooltipSide}>
      <button type="button" {...button} {...refused} />
    </Tooltip>
  );
}

interface ButtonProps extends PressableProps {
  /** `go` is the one button to press; `outline` is its quieter neighbour. */
  look?: 'plain' | 'go' | 'outline';
  size?: 'small' | 'medium' | 'large';
}

export function Button({ look = 'plain', size = 'medium', className, ...rest }: ButtonProps): ReactElement {
  return <Pressable className={clsx('button', `button-${look}`, `button-${size}`, className)} {...rest} />;
}

interface IconButtonProps extends PressableProps {
  label: string;
  size?: 'small' | 'medium';
}

export function IconButton({ label, size = 'medium', className, ...rest }: IconButtonProps): ReactElement {
  return (
    <Pressable
      aria-label={label}
      tooltip={label}
      className={clsx('icon-button', `icon-button-${size}`, className)}
      {...rest}
    />
  );
}
