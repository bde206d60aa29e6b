import { type Combatant, maybeCombatant } from '../../engine/world.ts';
import { companionId, principalId } from '../../model/index.ts';

export const isCompanion = ({ id }: Combatant): boolean => principalId(id) !== id;

export const heroOf = (who: Combatant): Combatant | undefined =>
  isCompanion(who) ? maybeCombatant(who.world, principalId(who.id)) : undefined;

/** Wherever it is, and alive or not. */
export const companionOf = ({ world, id }: Combatant): Combatant | undefined => maybeCombatant(world, companionId(id));

/** Alive, and in its hero's scene. */
export function companionWith(hero: Combatant): Combatant | undefined {
  const companion = companionOf(hero);
  return companion?.now.scene === hero.now.scene && companion.now.status !== 'dead' ? companion : undefined;
}

/** A companion's hero, or else itself. */
export const principalOf = (who: Combatant): Combatant => heroOf(who) ?? who;

export const arePartners = (who: Combatant, other: Combatant): boolean =>
  who !== other && principalId(who.id) === principalId(other.id);

export const hasLivingHero = (who: Combatant): boolean => (heroOf(who)?.now.status ?? 'dead') !== 'dead';
