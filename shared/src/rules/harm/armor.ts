import type { Damage } from '../../engine/feature.ts';
import { collect } from '../../engine/hooks.ts';
import { bonus, disadvantage, from } from '../../engine/modifiers.ts';
import { show, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, statBlockOf } from '../../engine/world.ts';
import type { Armor } from '../../model/index.ts';
import { is } from '../creatures/gear.ts';
import { dcTerm, meets, rollCard, rollD20 } from '../creatures/rolls.ts';
import { isTrainedIn, proficiencyBonus } from '../creatures/stats.ts';

export function armorOf(who: Combatant): Armor | undefined {
  const { sheet, world } = who;
  const worn = sheet.is === 'hero' && sheet.armor ? world.content.items.get(sheet.armor) : statBlockOf(who)?.armor;
  return worn?.is === 'armor' ? worn : undefined;
}

function protectsFrom(armor: Armor, { pv, ranged, parts: [main] }: Damage): boolean {
  if (pv === undefined || pv > armor.av) return false;
  if (is(armor, 'ballistic')) return !!ranged;
  return !is(armor, 'stab-proof') || main?.type === 'piercing' || main?.type === 'slashing';
}

/** The armor save, for damage that would bring its wearer to 0. */
export function armorStops(play: Play, who: Combatant, damage: Damage, amount: number): boolean {
  const armor = armorOf(who);
  if (!armor || !protectsFrom(armor, damage)) return false;
  const printed = statBlockOf(who)?.armor?.save;
  const roll = rollD20(play, who, 'an armor save', [
    ...(printed === undefined
      ? proficiencyBonus(who, isTrainedIn(who, armor.category))
      : [from('Armor', bonus(printed))]),
    ...(who.now.armorDamaged ? [from('Damaged armor', disadvantage())] : []),
    ...collect(who, 'save', {}),
  ]);
  const dc = Math.max(10, Math.floor(amount / 2));
  const success = meets(roll, dc);
  const notes = [
    `${armor.name}: AV ${armor.av} against PV ${damage.pv}.${success ? ' It stops all the damage, and is now damaged.' : ''}`,
  ];
  show(
    play,
    [who],
    rollCard('save', words`${who}: armor save`, roll, {
      against: dcTerm(dc),
      verdict: { text: success ? 'Stopped' : 'Failed', success },
      notes,
    }),
  );
  if (success) play.change(who, (it) => Object.assign(it, { armorDamaged: true }));
  return success;
}
