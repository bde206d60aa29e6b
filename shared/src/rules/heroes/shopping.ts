/** Buying in play, and the GM's word on what money alone does not buy. */
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, required, type World } from '../../engine/world.ts';
import { BUILD_LIMITS, type Id, type Item } from '../../model/index.ts';
import { newGear, overloaded } from '../gear/gear.ts';
import { type GmRules, unless } from '../rule.ts';
import { isFighting } from '../turns/encounter.ts';
import { heroSheetOf } from './milestones.ts';
import { isForSale, needsConsent } from './outfit.ts';

function goodNamed({ content }: World, id: Id): Item {
  const item = content.items.get(id);
  return required(item && isForSale(item) ? item : undefined, 'That is not for sale.');
}

const hand = (play: Play, who: Combatant, item: Item): void =>
  play.change(who, (it) => it.gear.push(newGear(item, it.gear)));

export const shoppingRules: GmRules<'buy-item' | 'settle-request'> = {
  'buy-item': {
    check(world, { target, item }) {
      const who = combatant(world, target);
      const { wealth = 0, requested = [] } = heroSheetOf(who);
      const hasRoom = !needsConsent(goodNamed(world, item), wealth) || requested.length < BUILD_LIMITS.requests;
      return (
        unless(!isFighting(who), 'There is no shopping in a fight.') ??
        unless(hasRoom, `The GM has ${BUILD_LIMITS.requests} of ${who.name}’s requests to answer first.`) ??
        overloaded(who)
      );
    },
    run(play, { target, item: id }) {
      const [who, item] = [combatant(play, target), goodNamed(play, id)];
      const sheet = heroSheetOf(who);
      if (needsConsent(item, sheet.wealth ?? 0)) {
        play.put('sheets', { ...sheet, requested: [...(sheet.requested ?? []), id] });
        tell(play, words`${who} asks the GM for the ${item.name}.`);
      } else {
        hand(play, who, item);
        tell(play, words`${who} buys the ${item.name}.`);
      }
    },
  },

  'settle-request': {
    check(world, { target, item, granted }) {
      const who = combatant(world, target);
      return (
        unless(heroSheetOf(who).requested?.includes(item), `${who.name} has not asked for that.`) ??
        (granted ? overloaded(who) : undefined)
      );
    },
    run(play, { target, item: id, granted }) {
      const [who, item] = [combatant(play, target), play.content.items.get(id)];
      const { requested = [], ...sheet } = heroSheetOf(who);
      const rest = requested.toSpliced(requested.indexOf(id), 1);
      play.put('sheets', { ...sheet, ...(rest.length > 0 && { requested: rest }) });
      if (granted) hand(play, who, required(item, 'There is no such item.'));
      tell(play, words`The GM ${granted ? 'grants' : 'refuses'} ${who} the ${item?.name ?? id}.`);
    },
  },
};
