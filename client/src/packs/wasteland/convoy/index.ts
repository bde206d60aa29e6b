import { onDemand } from '../../../ui/index.ts';
import { Dashboard } from './Dashboard.tsx';
import { Marks } from './Marks.tsx';
import { Road } from './Road.tsx';
import { StuntCard } from './StuntCard.tsx';

export const convoy = {
  Backdrop: Road,
  Ground: Marks,
  Dashboard,
  Overlay: StuntCard,
  // The ready scene is in that module, which therefore no player loads.
  Road: onDemand(async () => (await import('./Refereeing.tsx')).RoadControls),
  Token: onDemand(async () => (await import('./Refereeing.tsx')).TokenControls),
};
