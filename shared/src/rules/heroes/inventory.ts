import { tell, words } from '../../engine/narration.ts';
import type { Combatant } from '../../engine/world.ts';
import { type Item, signed, titleOf } from '../../model/index.ts';
import { changeGear, newGear, overloaded, plainItemOf, useUp } from '../gear/gear.ts';
import { ownGear, refitted } from '../gm/copies.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { isFighting } from '../turns/encounter.ts';
import { heroSheetOf } from './milestones.ts';

/** Its figures, on one line. */
export function describeItem(item: Item): string {
  if (item.is === 'kit') return item.summary ?? '';
  if (item.is === 'armor') return `AV ${item.av}`;
  const { damage, damageType, pv, range } = item;
  return [
    damage && [damage, damageType].join(' '),
    pv !== undefined && `PV ${pv}`,
    range && `${[range.normal, range.long].filter(Boolean).join('/')} ft`,
    item.is === 'explosive' && item.radius && `${item.radius} ft radius`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What the GM needs to judge an item that a player has written. */
export const describeFully = (item: Item): string =>
  [
    describeItem(item),
    'printed' in item && item.printed && `${signed(item.printed.toHit)} to hit`,
    ...item.properties.map(titleOf),
    item.bulk && `bulk ${item.bulk}`,
  ]
    .filter(Boolean)
    .join(' · ');

const midFight = (who: Combatant): Refusal =>
  unless(heroSheetOf(who) && !isFighting(who), 'In a fight, only the GM hands out or changes gear.');

/** A rider is a feature, so an item that a player writes has only those that it came with. */
export function strayRider(item: Item, original: Item | undefined): Refusal {
  const stray = item.riders?.find((id) => !original?.riders?.includes(id));
  return stray && `Only the GM can give an item the rider “${stray}”.`;
}

export const inventoryRules: CreatureRules<'write-item' | 'discard'> = {
  'write-item': {
    check: (who, { item, gear }) =>
      midFight(who) ??
      (gear ? undefined : overloaded(who)) ??
      strayRider(item, gear ? plainItemOf(who, ownGear(who, gear).gear) : undefined),
    run(play, who, { item, gear: id }) {
      if (id) changeGear(play, who, id, refitted({ ...ownGear(who, id).gear, custom: item }, item));
      else play.change(who, (it) => it.gear.push({ ...newGear(item, it.gear), custom: item }));
      const figures = describeFully(item);
      tell(play, words`${who} ${id ? 'changes' : 'writes in'} the ${item.name}${figures && ` (${figures})`}.`);
    },
  },

  discard: {
    check: (who, { gear }) => void (heroSheetOf(who) && ownGear(who, gear)),
    run(play, who, { gear }) {
      tell(play, words`${who} gets rid of the ${ownGear(who, gear).item.name}.`);
      useUp(play, who, gear);
    },
  },
};
