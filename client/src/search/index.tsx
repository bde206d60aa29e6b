import { Search as Lens } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { lazy, type ReactElement, Suspense, useRef } from 'react';
import { create } from 'zustand';
import { IconButton, useWindowEvent } from '../ui/index.ts';
import './search.css';

const Box = lazy(async () => ({ default: (await import('./Box.tsx')).Box }));

const useSearch = create(() => ({ open: false, typed: '' }));

export const openSearch = (): void => useSearch.setState({ open: true, typed: '' });
const close = (): void => useSearch.setState({ open: false });
const setTyped = (typed: string): void => useSearch.setState({ typed });

/** The button, its key and the dialog. */
export function Search(): ReactElement {
  const { open, typed } = useSearch();
  const afterwards = useRef<() => void>(undefined);

  function toggle(): void {
    const { activeElement } = document;
    if (open) close();
    else {
      afterwards.current = () => activeElement instanceof HTMLElement && activeElement.focus();
      openSearch();
    }
  }
  function finish(): void {
    afterwards.current?.();
    afterwards.current = undefined;
  }
  useWindowEvent('keydown', (event) => {
    if (event.key?.toLowerCase() !== 'k' || !(event.ctrlKey || event.metaKey) || event.altKey || event.shiftKey) return;
    event.preventDefault();
    // Over another dialog, a result would hand over a tool that cannot reach the map.
    if (!event.repeat && (open || !document.querySelector('.dialog-backdrop'))) toggle();
  });

  // A result acts once the dialog has let go of the focus, since what it opens would otherwise close at once.
  function closeAnd(perform: () => void): void {
    afterwards.current = perform;
    close();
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
    <Radix.Root open={open} onOpenChange={close}>
      <IconButton
        label="Search"
        tooltip="Search (Ctrl+K)"
        aria-keyshortcuts="Control+K Meta+K"
        className="search-button"
        onClick={toggle}
      >
        <Lens />
      </IconButton>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop search-backdrop">
          <Radix.Content className="panel search" aria-describedby={undefined} onCloseAutoFocus={finish}>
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
