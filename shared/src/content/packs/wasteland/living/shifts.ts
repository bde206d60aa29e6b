import { type Sentence, tell, words } from '../../../../engine/narration.ts';
import type { System } from '../../../../engine/packs.ts';
import type { Play } from '../../../../engine/play.ts';
import { type Combatant, isHero } from '../../../../engine/world.ts';
import { passMinutes } from '../../../../rules/desk/clock.ts';
import { needsSystem } from '../../../../rules/desk/options.ts';
import { describeSpan, describeTime, timeNow } from '../../../../rules/desk/time.ts';
import { type Refusal, unless } from '../../../../rules/rule.ts';
import { hinderedFrom } from '../../../../rules/turns/economy.ts';
import { sleepsWell } from './comforts.ts';
import { changeStash, effect, siteIn, stashOf } from './stash.ts';

export const scavenging: System = {
  id: 'scavenging',
  name: 'Living off the land',
  summary: 'Heroes forage, scavenge, salvage, craft and repair, with a ledger of materials and a party stash.',
  gives: (who) => (isHero(who) ? survivor : undefined),
};

export const survivor = effect('Living Rough', 'A long rest in a haven leaves a hero Well-Rested.', {
  afterRest: (at) => siteIn(at.play, at.self.now.scene).pickings.haven && sleepsWell(at),
});

export const cannotWork = (who: Combatant): Refusal =>
  needsSystem(who.world, scavenging.id) ??
  unless(isHero(who), 'That is work for a hero.') ??
  unless(
    !Object.values(who.world.state.encounters).some(({ scene }) => scene === who.now.scene),
    'There is no time for that in a fight.',
  ) ??
  hinderedFrom(who, 'action');

/** Heroes work side by side, so the clock moves only for whoever has now been at it longest. */
export function work(play: Play, who: Combatant, minutes: number, what: Sentence): void {
  const [now, last] = [timeNow(play), stashOf(play).shift];
  const { began, worked } = last?.ended === now ? last : { began: now, worked: {} as Record<string, number> };
  const total = (worked[who.id] ?? 0) + minutes;
  const ended = Math.max(now, began + total);
  changeStash(play, { shift: { began, ended, worked: { ...worked, [who.id]: total } } });
  tell(play, words`${what}: ${describeSpan(minutes)}, until ${describeTime(began + total)}.`);
  if (ended > now) passMinutes(play, ended - now);
}
