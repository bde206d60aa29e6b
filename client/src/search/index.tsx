import { Search as Lens } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { lazy, type ReactElement, Suspense, useEffect, useEffectEvent, useRef, useState } from 'react';
import { IconButton } from '../ui/index.ts';
import './search.css';

const Box = lazy(async () => ({ default: (await import('./Box.tsx')).Box }));

/** The button, its key and the dialog. */
export function Search(): ReactElement {
  const [open, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const afterwards = useRef<() => void>(undefined);

  function show(isOpen: boolean): void {
    const { activeElement } = document;
    if (isOpen) afterwards.current = () => activeElement instanceof HTMLElement && activeElement.focus();
    setTyped('');
    setOpen(isOpen);
  }
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.key?.toLowerCase() !== 'k' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    event.preventDefault();
    // Over another dialog, a result would hand over a tool that cannot reach the map.
    if (!event.repeat && (open || !document.querySelector('.dialog-backdrop'))) show(!open);
  });
  useEffect(() => {
    window.addEventListener('keydown', onKey);
    return () => window.removeEventListener('keydown', onKey);
  }, []);

  // A result acts once the dialog has let go of the focus, since what it opens would otherwise close at once.
  function closeAnd(perform: () => void): void {
    afterwards.current = perform;
    setOpen(false);
  }
  // While the box loads, this takes what is typed. The table would take those letters as its keys.
  const standIn = (
    <input
      className="search-field"
      aria-label="Search"
      value={typed}
      onChange={({ target }) => setTyped(target.value)}
    />
  );
  return (
    <Radix.Root open={open} onOpenChange={show}>
      <IconButton
        label="Search"
        tooltip="Search (Ctrl+K)"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => show(true)}
      >
        <Lens />
      </IconButton>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop search-backdrop">
          <Radix.Content
            className="panel search"
            aria-describedby={undefined}
            onCloseAutoFocus={() => afterwards.current?.()}
          >
            <Radix.Title className="visually-hidden">Search</Radix.Title>
            <Suspense fallback={standIn}>
              <Box typed={typed} onType={setTyped} closeAnd={closeAnd} />
            </Suspense>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}
