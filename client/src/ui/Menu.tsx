import { Check, ChevronRight } from 'lucide-react';
import { DropdownMenu as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import type { PopupProps } from './Popover.tsx';
import { isPhone } from './screen.ts';
import './popup.css';

export function Menu({ trigger, side, align = 'start', children, ...state }: PopupProps): ReactElement {
  return (
    <Radix.Root modal={false} {...state}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content className="panel popup menu" side={side} align={align} sideOffset={8} collisionPadding={8}>
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

interface MenuItemProps {
  onSelect: () => void;
  icon?: ReactNode;
  /** Shown at the right: a cost or a key. */
  hint?: ReactNode;
  /** Makes it an item that is on or off. */
  checked?: boolean;
  /** Why it cannot be chosen now, shown beneath its name. */
  refusal?: string;
  children: ReactNode;
}

export function MenuItem({ onSelect, icon, hint, checked, refusal, children }: MenuItemProps): ReactElement {
  return (
    <Radix.Item
      className="menu-item"
      role={checked === undefined ? 'menuitem' : 'menuitemcheckbox'}
      aria-checked={checked}
      aria-disabled={refusal ? true : undefined}
      onSelect={(event) => (refusal ? event.preventDefault() : onSelect())}
    >
      {icon}
      <span className="grow">
        {children}
        {refusal && <small className="menu-refusal">{refusal}</small>}
      </span>
      {hint && <span className="menu-hint">{hint}</span>}
      {checked && <Check className="act" />}
    </Radix.Item>
  );
}

interface SubmenuProps {
  label: ReactNode;
  icon?: ReactNode;
  children: ReactNode;
}

/** In pixels. It leaves a strip of the menu beneath, to go back by. */
const OVER_ITS_MENU = -210;

export function Submenu({ label, icon, children }: SubmenuProps): ReactElement {
  return (
    <Radix.Sub>
      <Radix.SubTrigger className="menu-item">
        {icon}
        <span className="grow">{label}</span>
        <ChevronRight className="soft" />
      </Radix.SubTrigger>
      <Radix.Portal>
        <Radix.SubContent
          className="panel popup menu submenu"
          sideOffset={isPhone() ? OVER_ITS_MENU : 8}
          alignOffset={-6}
          collisionPadding={8}
        >
          {children}
        </Radix.SubContent>
      </Radix.Portal>
    </Radix.Sub>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactElement {
  return <Radix.Label className="caps soft menu-label">{children}</Radix.Label>;
}

export function MenuSeparator(): ReactElement {
  return <Radix.Separator className="divider menu-separator" />;
}
