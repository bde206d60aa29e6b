import type { Feature } from '../../../../engine/features/feature.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, effectOn, maybeCombatant } from '../../../../engine/world.ts';
import { addEffect, removeEffects } from '../../../../rules/creatures/effects.ts';

/** Has it keep one creature in mind, as the source of an effect. */
export function remember(play: Play, who: Combatant, { id }: Feature, whom: Combatant | undefined): void {
  removeEffects(play, who, id);
  addEffect(play, who, { feature: id, ...(whom && { source: whom.id }) });
}

export function remembered(who: Combatant, { id }: Feature): Combatant | undefined {
  const whom = maybeCombatant(who.world, effectOn(who, id)?.source);
  return whom?.now.scene === who.now.scene ? whom : undefined;
}
