import { lazy, type ReactElement, Suspense } from 'react';
import type { EditProps } from './creature/editing.ts';
import type { PanelProps } from './rail/RailPopover.tsx';

const Pieces = lazy(async () => ({ default: (await import('./rolls/SetPieces.tsx')).SetPieces }));
const Journey = lazy(async () => ({ default: (await import('./time/Travel.tsx')).Travel }));
const Options = lazy(async () => ({ default: (await import('./creature/TokenOptions.tsx')).TokenOptions }));

export const SetPieces = (props: PanelProps): ReactElement => (
  <Suspense>
    <Pieces {...props} />
  </Suspense>
);

export const Travel = (props: PanelProps): ReactElement => (
  <Suspense>
    <Journey {...props} />
  </Suspense>
);

export const TokenOptions = (props: EditProps): ReactElement => (
  <Suspense>
    <Options {...props} />
  </Suspense>
);
