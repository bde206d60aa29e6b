export { content } from './content/index.ts';
export { contentWith, loadPacks, PACK_SHELF } from './content/packs/index.ts';
export type * from './engine/careers.ts';
export type { Menu } from './engine/features/activation.ts';
export type { Feature } from './engine/features/feature.ts';
export { featuresOf, has } from './engine/features/hooks.ts';
export { type Modifier, modeOf, ofKind, termsOf, totalOf } from './engine/modifiers.ts';
export {
  type Combatant,
  combatant,
  everyoneIn,
  isHero,
  isOfParty,
  maybeCombatant,
  partyIn,
  statBlockOf,
  type World,
} from './engine/world.ts';
export * from './geometry/grid.ts';
export { pathOf, type Route } from './geometry/routes.ts';
export { areApart, distanceTo, lengthOf, pointAlong } from './geometry/segments.ts';
export { buildTerrain, withDoors } from './geometry/terrain.ts';
export type { Vista } from './geometry/vista.ts';
export * from './model/index.ts';
export * from './rules/chase/previews.ts';
export { isOn } from './rules/desk/options.ts';
export * from './rules/desk/previews.ts';
export { describeSpan, describeTime, timeNow } from './rules/desk/time.ts';
export * from './rules/editor/previews.ts';
export * from './rules/heroes/builder.ts';
export * from './rules/heroes/classes.ts';
export * from './rules/pictures/previews.ts';
export * from './rules/prep/previews.ts';
export * from './rules/previews.ts';
export * from './rules/sight/previews.ts';
export { spanOfSize } from './rules/space/span.ts';
export * from './rules/vehicles/previews.ts';
export { diverBoundFor } from './table/answers.ts';
export { buildingRefusal } from './table/building.ts';
export { addScene, newCampaign } from './table/campaigns.ts';
export { execute, type Means, needsHistory, type Request, viewFor, worldOf } from './table/execute.ts';
export { controls, promptIn, promptsIn, refusalOf } from './table/legality.ts';
export * from './table/seats.ts';
export { applyViewChanges, changesToViews, viewChangesBetween } from './view/deltas.ts';
export { mayWatchDrag } from './view/drags.ts';
export { audiencesOf } from './view/index.ts';
export { inUse, type Outline, SHELVED, scenesInUse, scenesWithShelf } from './view/shelf.ts';
