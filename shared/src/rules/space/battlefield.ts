import type { Attack } from '../../engine/features/facts.ts';
import { type Combatant, recordOf, type World } from '../../engine/world.ts';
import type { Space } from '../../geometry/grid.ts';
import type { Stance } from '../../geometry/lines-of-fire.ts';
import type { Hazard, Id, Scene } from '../../model/index.ts';
import { type Refusal, unless } from '../rule.ts';
import type { CoverSource } from './cover.ts';
import { asStated } from './mapless.ts';
import { onMap } from './on-map.ts';

/** All that the rules ask about where things are. A map answers by geometry; without one, the GM's word does. */
export interface Battlefield {
  feet(who: Combatant, to: Space): number;
  /** Something solid stands between them, whatever it is made of. */
  isWalledOff(who: Combatant, to: Space): boolean;
  /** Neither walls nor smoke hide the place. Light is another matter. */
  isInSight(viewer: Combatant, place: Stance): boolean;
  /** Less than three-quarters of the place is behind something. */
  isInTheOpen(viewer: Combatant, place: Stance): boolean;
  /** What lamps, flares and flashlights make of the place by themselves. */
  light(viewer: Combatant, place: Space): Scene['visibility'];
  /** The walls and bodies in an attack's way. */
  cover(attack: Attack, place: Stance, pv: number | undefined): CoverSource[];
  /** There is something low at hand to rest a gun on. */
  hasRest(who: Combatant): boolean;
  isCaught(who: Combatant, hazard: Hazard): boolean;
}

export const isMapless = (world: World, scene: Id): boolean => !!recordOf(world, 'scenes', scene).mapless;

export const hasNoMap = (who: Combatant): boolean => isMapless(who.world, who.now.scene);

export const needsMap = (who: Combatant): Refusal => unless(!hasNoMap(who), 'This scene has no map.');

export const battlefieldOf = (who: Combatant): Battlefield => (hasNoMap(who) ? asStated : onMap);
