import { useEffect, useEffectEvent } from 'react';
import { isForControl } from './focus.ts';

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
