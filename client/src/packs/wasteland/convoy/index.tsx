import { type ComponentType, lazy, type ReactElement, Suspense } from 'react';
import type { Situation } from '../../../battle/tools/tool.ts';
import { Dashboard } from './Dashboard.tsx';
import { Marks } from './Marks.tsx';
import { Road } from './Road.tsx';
import { StuntCard } from './StuntCard.tsx';

type Props = { situation: Situation };

/** The ready scene is in that module, which therefore no player loads. */
function forTheGm(name: 'RoadControls' | 'TokenControls'): ComponentType<Props> {
  const Part = lazy(async () => ({ default: (await import('./Refereeing.tsx'))[name] }));
  return (props: Props): ReactElement => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}

export const convoy = {
  Backdrop: Road,
  Ground: Marks,
  Dashboard,
  Overlay: StuntCard,
  Road: forTheGm('RoadControls'),
  Token: forTheGm('TokenControls'),
};
