export { type Gap, gapsAmong } from '../../geometry/joinery.ts';
export * from '../../geometry/pieces.ts';
export { nearestOn } from '../../geometry/segments.ts';
export { type Blueprint, blueprintOf, rubbleOf } from './blueprint.ts';
export { editRefusal, summaryOf } from './editor.ts';
export { boxOfPatch } from './ground.ts';
export { edited } from './layout-edits.ts';
export { type Build, buildOf, doorOf, isWindow, stateOfDoor } from './materials.ts';
