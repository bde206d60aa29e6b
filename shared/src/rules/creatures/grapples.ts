import { has } from '../../engine/features/hooks.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, everyoneIn, maybeCombatant } from '../../engine/world.ts';
import type { Creature } from '../../model/index.ts';
import { reachOf } from '../gear/gear.ts';
import { feetTo } from '../space/scene.ts';
import { endEffects, removeEffects } from './effects.ts';

const isAffected = ({ effects }: Creature): boolean => effects.length > 0;

export const grappledBy = (grappler: Combatant): Combatant[] =>
  everyoneIn(grappler.world, grappler.now.scene, isAffected).filter(({ now }) =>
    now.effects.some(({ feature, source }) => feature === 'grappled' && source === grappler.id),
  );

export const grapplersOf = (who: Combatant): Combatant[] =>
  who.now.effects.flatMap(({ feature, source }) => (feature === 'grappled' && maybeCombatant(who.world, source)) || []);

/** Whatever came with the grapple, such as being Restrained, goes with it. */
export function endGrapple(play: Play, grappler: Combatant, held: Combatant): void {
  endEffects(
    play,
    held,
    ({ feature, source, ends }) =>
      source === grappler.id && (feature === 'grappled' || (feature === 'restrained' && !ends)),
  );
  removeEffects(
    play,
    grappler,
    ({ feature, source }) => source === held.id && !!play.content.features.get(feature)?.whileGrappling,
  );
}

export function endBrokenGrapples(play: Play, who: Combatant): void {
  const pairs = [
    ...grappledBy(who).map((held) => [who, held] as const),
    ...grapplersOf(who).map((grappler) => [grappler, who] as const),
  ];
  for (const [grappler, held] of pairs) {
    if (has(grappler, 'incapacitated') || held.now.status === 'dead' || feetTo(grappler, held) > reachOf(grappler))
      endGrapple(play, grappler, held);
  }
}
