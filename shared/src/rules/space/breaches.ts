import { words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { centreOf, spaceAt } from '../../geometry/grid.ts';
import { nearestOn } from '../../geometry/segments.ts';
import type { Barrier } from '../../geometry/terrain.ts';
import type { Breach, Id, Square } from '../../model/index.ts';
import { underFire } from '../areas/suppression.ts';
import { tellAt } from '../sight/party-sight.ts';
import { noticeHiders } from '../turns/hiding.ts';
import { terrainOf } from './scene.ts';

/** Takes away weaker cover in a patch of the map. Where there is none, nothing is recorded, and it gives false. */
export function breach(play: Play, gap: Omit<Breach, 'id'>): boolean {
  const standing = (): string => {
    const { walls, props, doors } = terrainOf(play, gap.scene);
    return JSON.stringify([walls, props.length, doors.length]);
  };
  const before = standing();
  const id = play.newId('breach');
  play.put('breaches', { ...gap, id });
  if (standing() !== before) return true;
  play.remove('breaches', id);
  return false;
}

/** Wide enough to hold a point, and nothing beside it. */
const PINPOINT = 0.01;

/** The part of a barrier that one blow can break: 5 feet of a wall beside a square, or the whole of a prop or a door. */
function sectionOf(barrier: Barrier, beside: Square): Pick<Breach, 'centre' | 'radius' | 'shape' | 'pv'> {
  const centre = barrier.middle ?? nearestOn(barrier, centreOf(spaceAt(beside)));
  return { centre, radius: barrier.middle ? PINPOINT : 0.5, shape: 'square', pv: barrier.av + 1 };
}

export function breakSection(play: Play, scene: Id, barrier: Barrier, beside: Square): void {
  tellAt(
    play,
    scene,
    [beside],
    words`${barrier.name}: ${barrier.middle ? 'destroyed' : 'a 5 ft section is destroyed'}.`,
  );
  underFire(play, scene, () => void breach(play, { ...sectionOf(barrier, beside), scene }));
  noticeHiders(play, scene);
}
