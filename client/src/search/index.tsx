import { Search as Lens } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { lazy, type ReactElement, Suspense, useRef } from 'react';
import { create } from 'zustand';
import { Dialog, IconButton, useWindowEvent } from '../ui/index.ts';
import './search.css';

const Box = lazy(async () => ({ default: (await import('./Box.tsx')).Box }));

/** A dialog that a result opens. */
export interface Errand {
  title: string;
  width: number;
  draw(close: () => void): ReactElement;
}

const useSearch = create<{ open: boolean; typed: string; errand?: Errand }>(() => ({ open: false, typed: '' }));

export const showErrand = (errand?: Errand): void => useSearch.setState({ errand });

export const openSearch = (): void => useSearch.setState({ open: true, typed: '' });
const close = (): void => useSearch.setState({ open: false });
const setTyped = (typed: string): void => useSearch.setState({ typed });

/** A result may hand over a tool for the map, so the dialogs beneath the box close first. One that asks can stay. */
function clearTheTable(perform: () => void): void {
  const closers = document.querySelectorAll<HTMLElement>('.dialog > .dialog-close');
  if (closers.length === 0) {
    perform();
    return;
  }
  for (const closer of closers) closer.click();
  // A closing dialog gives the focus back in a timer of its own, which would close whatever the result opens.
  requestAnimationFrame(() => setTimeout(() => !document.querySelector('.dialog') && perform()));
}

/** The button, its key and the dialog. */
export function Search(): ReactElement {
  const { open, typed, errand } = useSearch();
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
    if (!event.repeat) toggle();
  });

  // A result acts once the dialog has let go of the focus, since what it opens would otherwise close at once.
  function closeAnd(perform: () => void): void {
    afterwards.current = () => clearTheTable(perform);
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
      {errand && (
        <Dialog title={errand.title} width={errand.width} open onOpenChange={() => showErrand()}>
          {errand.draw(() => showErrand())}
        </Dialog>
      )}
    </Radix.Root>
  );
}
