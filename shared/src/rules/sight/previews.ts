export { numbersIn, Region, regionOf, squareNumbered } from '../../geometry/region.ts';
export { doorsBeside, kickDcOf } from '../space/doors.ts';
export { type Blindness, whyUnseeing } from './blindness.ts';
export { exploredIn, fogModeOf, isExplored } from './explored.ts';
export { fogAfterLooking } from './exploring.ts';
export { dependsOnLight, type Lighting, lightingOf } from './light.ts';
export { isKnown, lookoutsIn, sightIn } from './party-sight.ts';
