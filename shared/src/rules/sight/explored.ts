import { type Edges, type Region, regionOf } from '../../geometry/region.ts';
import type { FogMode, Id, Scene, State } from '../../model/index.ts';

/** With no map there is no ground to hide. */
export const fogModeOf = ({ fog = 'sight', mapless }: Scene): FogMode => (mapless ? 'off' : fog);

const NOTHING: number[] = [];

/** What the fog's record says. It can lag behind what is in sight now. */
export function exploredIn({ fogs }: State, scene: Scene): Region {
  const fog = fogs[scene.id];
  return regionOf(scene, fog?.columns === scene.columns ? fog.explored : NOTHING);
}

/** Whether a box overlaps ground that a seat may know. For the GM, and with no fog, all ground counts. */
export function isExplored(view: State, scene: Id, box: Edges): boolean {
  const record = view.scenes[scene];
  return !!record && (!view.fogs[scene]?.inSight || exploredIn(view, record).overlaps(box));
}
