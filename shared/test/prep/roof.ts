import { addScene, EMPTY_SCENE } from '../../src/game.ts';
import { Sample } from '../table/sample.ts';

/** The sample, with a second and empty scene that the GM has open. */
export function withRoof() {
  const table = new Sample();
  table.apply(addScene(table.state, 'roof', { ...EMPTY_SCENE, scene: { ...EMPTY_SCENE.scene, name: 'Roof' } }));
  return table;
}
