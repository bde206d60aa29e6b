import { lazy, type ReactElement, Suspense } from 'react';

/** Players never open it, so they never fetch it. */
const Workbench = lazy(async () => ({ default: (await import('./Workbench.tsx')).Workbench }));

export function Editor(): ReactElement {
  return (
    <Suspense>
      <Workbench />
    </Suspense>
  );
}
