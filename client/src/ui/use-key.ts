import { isForControl } from './focus.ts';
import { notify } from './notices.ts';
import { useWindowEvent } from './use-window-event.ts';

/**
 * A key of the table's own. Typing in a field, or Enter on a button, is left to that control. With a `refusal`, the key
 * tells that and does nothing.
 */
export function useKey(key: string | undefined, act: () => void, refusal?: string): void {
  useWindowEvent('keydown', (event) => {
    if (isForControl(event) || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.key.toLowerCase() !== key?.toLowerCase()) return;
    const pressesButton =
      event.key === 'Enter' && event.target instanceof Element && event.target.matches('button:focus-visible');
    // Escape puts everything away. Any other key does one thing, such as answering the first of several questions.
    const isTaken = event.defaultPrevented && event.key !== 'Escape';
    if (pressesButton || isTaken) return;
    event.preventDefault();
    if (refusal) notify(refusal);
    else act();
  });
}
