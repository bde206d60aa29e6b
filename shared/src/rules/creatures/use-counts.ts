import type { Feature } from '../../engine/features/feature.ts';
import { collect } from '../../engine/features/hooks.ts';
import { totalOf } from '../../engine/modifiers.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { type Refusal, unless } from '../rule.ts';
import { isFighting } from '../turns/encounter.ts';

/** How many it has when rested. */
export function mostUses(who: Combatant, { id, uses }: Feature): number {
  if (!uses) return Number.POSITIVE_INFINITY;
  if ('recharge' in uses) return 1;
  const own = typeof uses.count === 'number' ? uses.count : uses.count(who);
  return own + totalOf(collect(who, 'moreUses', { of: id }));
}

const ownUsesLeft = (who: Combatant, feature: Feature): number =>
  Math.max(0, mostUses(who, feature) - (who.now.used[feature.id] ?? 0));

export const usesLeft = (who: Combatant, feature: Feature): number =>
  Math.min(ownUsesLeft(who, feature), feature.spends ? usesLeft(who, feature.spends) : Number.POSITIVE_INFINITY);

export function spendUse(play: Play, who: Combatant, { id, uses, spends }: Feature): void {
  // Outside combat no new turn would give the use back.
  const isCounted = uses && (!('per' in uses) || uses.per !== 'turn' || isFighting(who));
  if (isCounted) play.change(who, (it) => Object.assign(it.used, { [id]: (it.used[id] ?? 0) + 1 }));
  if (spends) spendUse(play, who, spends);
}

export function regainUses(play: Play, who: Combatant, { id }: Feature, count: number): void {
  const spent = (who.now.used[id] ?? 0) - count;
  play.change(who, (it) => (spent > 0 ? Object.assign(it.used, { [id]: spent }) : delete it.used[id]));
}

export const outOfUses = (who: Combatant, feature: Feature): Refusal =>
  unless(
    ownUsesLeft(who, feature) > 0,
    feature.uses && 'recharge' in feature.uses
      ? `${feature.name} has not recharged.`
      : `${who.name} has no use of ${feature.name} left.`,
  ) ??
  (feature.spends && unless(usesLeft(who, feature.spends) > 0, `${who.name} has no ${feature.spends.name} left.`));

function restore(play: Play, who: Combatant, isRestored: (feature: Feature) => boolean): void {
  for (const id of Object.keys(who.now.used).sort()) {
    const feature = play.content.features.get(id);
    if (feature && isRestored(feature)) play.change(who, (it) => delete it.used[id]);
  }
}

const RESTORED_BY = { turn: ['turn'], short: ['turn', 'short-rest'], long: ['turn', 'short-rest', 'long-rest'] };

export function restoreUses(play: Play, who: Combatant, after: keyof typeof RESTORED_BY): void {
  restore(
    play,
    who,
    ({ uses }) => !!uses && ('per' in uses ? RESTORED_BY[after].includes(uses.per) : after !== 'turn'),
  );
}

export function rollToRecharge(play: Play, who: Combatant): void {
  restore(play, who, ({ name, uses }) => {
    if (!uses || !('recharge' in uses)) return false;
    const [face = 0] = play.roll(who, `recharging ${name}`, 6).faces;
    tell(
      play,
      words`${who} rolls ${face}: ${name} ${face >= uses.recharge ? 'recharges' : 'does not recharge'}.`,
      null,
    );
    return face >= uses.recharge;
  });
}
