import type { ReactElement } from 'react';
import { create } from 'zustand';
import { Dialog, onDemand } from '../ui/index.ts';

const Library = onDemand(async () => (await import('./Library.tsx')).Library);

const useLibrary = create(() => ({ open: false }));

export const openLibrary = (): void => useLibrary.setState({ open: true });

export function LibraryDialog(): ReactElement {
  const { open } = useLibrary();
  return (
    <Dialog title="Your content" width={600} open={open} onOpenChange={() => useLibrary.setState({ open: false })}>
      <Library />
    </Dialog>
  );
}
