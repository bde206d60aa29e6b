import { lazy, type ReactElement, Suspense } from 'react';
import type { EditProps } from '../hud/gm/editor/editing.ts';
import type { PanelProps } from '../hud/gm/RailPopover.tsx';

const Pieces = lazy(async () => ({ default: (await import('./SetPieces.tsx')).SetPieces }));
const Journey = lazy(async () => ({ default: (await import('./Travel.tsx')).Travel }));
const Options = lazy(async () => ({ default: (await import('./TokenOptions.tsx')).TokenOptions }));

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
