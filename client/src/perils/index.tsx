import { lazy, type ReactElement, Suspense } from 'react';
import type { EditProps } from '../gm/creature/editing.ts';
import type { PanelProps } from '../gm/rail/RailPopover.tsx';

const Ailments = lazy(async () => ({ default: (await import('./Ailments.tsx')).Ailments }));
const Time = lazy(async () => ({ default: (await import('../gm/time/Time.tsx')).Time }));
const Traps = lazy(async () => ({ default: (await import('./Traps.tsx')).Traps }));

export const AilmentsTab = (props: EditProps): ReactElement => (
  <Suspense>
    <Ailments {...props} />
  </Suspense>
);

export const TimePanel = (props: PanelProps): ReactElement => (
  <Suspense>
    <Time {...props} />
  </Suspense>
);

export const TrapsPanel = (props: PanelProps): ReactElement => (
  <Suspense>
    <Traps {...props} />
  </Suspense>
);
