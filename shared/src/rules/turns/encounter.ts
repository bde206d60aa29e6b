import type { Combatant, World } from '../../engine/world.ts';
import type { Encounter, Id, Slot } from '../../model/index.ts';
import { heroOf } from '../companions/bond.ts';

/** A scene has at most one fight. */
export const encounterId = (scene: Id): Id => `${scene}:combat`;

export const encounterIn = (world: World, scene: Id): Encounter | undefined =>
  world.state.encounters[encounterId(scene)];

export function encounterOf(who: Combatant): Encounter | undefined {
  const encounter = encounterIn(who.world, who.now.scene);
  const isIn = encounter?.order.some(({ creature }) => creature === who.id) || encounter?.slotless?.includes(who.id);
  return isIn ? encounter : undefined;
}

type Turn = Pick<Slot, 'creature' | 'nth'>;

export const isSameSlot = (one: Turn, other: Turn | undefined): boolean =>
  one.creature === other?.creature && one.nth === other.nth;

export const isFighting = (who: Combatant): boolean => !!encounterOf(who);

export function turnIn(world: World, scene: Id): Id | undefined {
  const encounter = encounterIn(world, scene);
  return (encounter?.phase === 'fighting' && encounter.turn) || undefined;
}

/** The hero in whose turns a companion acts. */
export function sharesTurnWith(who: Combatant): Combatant | undefined {
  const hero = heroOf(who);
  return hero?.now.scene === who.now.scene && encounterOf(who)?.slotless?.includes(who.id) ? hero : undefined;
}

export const isTurnOf = (who: Combatant): boolean =>
  turnIn(who.world, who.now.scene) === (sharesTurnWith(who) ?? who).id;
