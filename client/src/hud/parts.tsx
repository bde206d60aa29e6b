import type { Combatant } from '@setpiece/shared';
import { clsx } from 'clsx';
import { type ComponentProps, type ReactElement, useEffect, useEffectEvent } from 'react';
import { healthOf } from '../battle/appearance.ts';
import { Portrait } from '../icons/index.ts';
import { Button, isForControl, Pressable } from '../ui/index.ts';

export function Face({ who: { now }, size }: { who: Combatant; size: number }): ReactElement {
  return <Portrait name={now.name} side={now.side} icon={now.icon} hidden={now.hidden} size={size} />;
}

export function HealthBar({ who, className }: { who: Combatant; className?: string }): ReactElement {
  return (
    <span className={clsx('health', `side-${who.now.side}`, className)} aria-hidden>
      <i style={{ width: `${healthOf(who) * 100}%` }} />
    </span>
  );
}

/** A row of slanted cells, of which those that `isLit` picks are filled. */
export function Cells({
  count,
  isLit,
  className,
}: {
  count: number;
  isLit(index: number): boolean;
  className?: string;
}): ReactElement {
  return (
    <span className={clsx('cells', className)} aria-hidden>
      {[...Array(count).keys()].map((index) => (
        <i key={index} className={clsx(isLit(index) && 'lit')} />
      ))}
    </span>
  );
}

/** A key of the table's own. Typing in a field, or Enter on a button, is left to that control. */
export function useKey(key: string | undefined, act: () => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const pressesButton =
      event.key === 'Enter' && event.target instanceof Element && event.target.matches('button:focus-visible');
    if (
      event.key.toLowerCase() !== key?.toLowerCase() ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat
    )
      return;
    // Escape puts everything away. Any other key does one thing, such as answering the first of several questions.
    const isTaken = event.defaultPrevented && event.key !== 'Escape';
    if (isForControl(event) || pressesButton || isTaken) return;
    event.preventDefault();
    act();
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);
}

/** A button that a letter presses too. */
export function KeyButton({
  letter,
  onPress,
  ...button
}: { letter: string; onPress(): unknown } & ComponentProps<typeof Button>): ReactElement {
  useKey(letter, onPress);
  return <Button aria-keyshortcuts={letter} onClick={onPress} {...button} />;
}

/** A chip that is on or off. */
export function Toggle({
  on,
  onChange,
  ...chip
}: { on: boolean | undefined; onChange(on: boolean): unknown } & Omit<
  ComponentProps<typeof Pressable>,
  'onChange'
>): ReactElement {
  return <Pressable className="chip" aria-pressed={!!on} onClick={() => onChange(!on)} {...chip} />;
}
