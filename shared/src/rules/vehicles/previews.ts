/** What a client may ask about vehicles. All of it only reads. */
export { bodiesIn } from '../space/scene.ts';
export { feetToCloseIn, longestStride } from '../space/strides.ts';
export { CRASHES, crashDc, isBrokenIn, obstacleFor } from './crashes.ts';
export {
  aboardOf,
  blockOf,
  drivenBy,
  driverOf,
  hasDriver,
  helmOf,
  isBuilt,
  isHangingOn,
  isMoving,
  isVehicle,
  rollingUnder,
  seatedDriverOf,
  vehicleOf,
  vehiclesIn,
} from './crew.ts';
export { pierces, TIRES } from './damage.ts';
export { STUNT_DCS } from './driving.ts';
export { VEHICLE_PROPERTY_SUMMARIES } from './features.ts';
export { vehicleCatalogue } from './garage.ts';
export { ownSave, ROAD_DCS, roadUnder, USUAL_ROAD, vehicleModifier } from './handling.ts';
export { hasWindows } from './hull.ts';
export { type DuelPreview, previewDuel, previewStunt } from './odds.ts';
export { approachTo, planRam, type Ram } from './ramming.ts';
export { needsRepair, REPAIR_DCS } from './repair.ts';
export { resisterOf, takesLeap } from './seats.ts';
export {
  conditionName,
  FEET_IN_TURN,
  hasTires,
  isTotaled,
  mobilityOf,
  topSpeedOf,
  trimAvOf,
  vehicleConditions,
  vehicleLevel,
} from './state.ts';
export { cargoOf, FIXED_FORWARD, facingToward, isMounted } from './weapons.ts';
