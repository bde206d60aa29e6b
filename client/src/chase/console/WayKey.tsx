import { ArrowBigUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { isForControl, notify, useWindowEvent } from '../../ui/index.ts';

const MOST_KEYS = 9;

export const wayShortcut = (number: number): string | undefined =>
  number <= MOST_KEYS ? `Shift+${number}` : undefined;

/** A way's number. The digits themselves press the action bar, so this is the other sign on the digit's key. */
export function WayKey({ number, refusal, act }: { number: number; refusal?: string; act(): void }): ReactNode {
  useWindowEvent('keydown', (event) => {
    if (isForControl(event) || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (event.code !== `Digit${number}` || event.key === String(number)) return;
    event.preventDefault();
    if (refusal) notify(refusal);
    else act();
  });
  return (
    number <= MOST_KEYS && (
      <kbd className="chase-key" aria-hidden>
        <ArrowBigUp size={13} />
        {number}
      </kbd>
    )
  );
}
