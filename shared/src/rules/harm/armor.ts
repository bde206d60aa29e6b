import type { Damage } from '../../engine/features/facts.ts';
import { collect } from '../../engine/features/hooks.ts';
import { bonus, disadvantage, from } from '../../engine/modifiers.ts';
import { show, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { armorOf, type Combatant, combatant, statBlockOf } from '../../engine/world.ts';
import { Armor } from '../../model/index.ts';
import { isTrainedIn, proficiencyBonus, proficiencyOf } from '../creatures/stats.ts';
import { type Carried, carriedBy, findIn, is, newGear, useUp } from '../gear/gear.ts';
import { againstDc, dcTerm, meets, rollCard, rollD20 } from '../rolls/d20.ts';
import { type CreatureRules, type GmRules, given, unless } from '../rule.ts';
import { isFighting } from '../turns/encounter.ts';

function protectsFrom(armor: Armor, { pv, ranged, parts: [main] }: Damage): boolean {
  if (pv === undefined || pv > armor.av) return false;
  if (is(armor, 'ballistic')) return !!ranged;
  return !is(armor, 'stab-proof') || main?.type === 'piercing' || main?.type === 'slashing';
}

/** The armor save, for damage that would bring its wearer to 0. */
export function armorStops(play: Play, who: Combatant, damage: Damage, amount: number): boolean {
  const armor = armorOf(who);
  if (!armor || !protectsFrom(armor, damage)) return false;
  const dc = Math.max(10, Math.floor(amount / 2));
  const printed = statBlockOf(who)?.armor?.save;
  const roll = rollD20(
    play,
    who,
    'an armor save',
    [
      ...(printed === undefined
        ? proficiencyBonus(who, isTrainedIn(who, armor.category))
        : [from('Armor', bonus(printed))]),
      ...(who.now.armorDamaged ? [from('Damaged armor', disadvantage())] : []),
      ...collect(who, 'save', {}),
    ],
    againstDc('save', dc, { save: {} }),
  );
  const success = meets(roll, dc);
  const stopped = damage.parts.some(({ ignoresArmor }) => ignoresArmor) ? `${amount} of` : 'all';
  const notes = [
    `${armor.name}: AV ${armor.av} against PV ${damage.pv}.${success ? ` It stops ${stopped} the damage, and is now damaged.` : ''}`,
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

export const suitsOf = (who: Combatant): Carried<Armor>[] =>
  carriedBy(who).filter((it): it is Carried<Armor> => it.item.is === 'armor' && it.item.kind === 'armor');

function dress(play: Play, who: Combatant, suit: Carried<Armor> | undefined): void {
  const block = statBlockOf(who);
  const armor = suit && { ...suit.item, save: proficiencyOf(who) };
  play.update('sheets', who.id, (it) =>
    Object.assign(
      it,
      block ? { custom: { ...block, armor } } : { armor: suit?.gear.item, customArmor: suit?.gear.custom },
    ),
  );
  play.change(who, (it) => Object.assign(it, { armorDamaged: !!suit?.gear.damaged }));
}

export const wearingRules: CreatureRules<'wear'> = {
  wear: {
    cost: 'action',
    check: (who, { gear }) =>
      unless(!isFighting(who), 'Changing armor takes too long for a fight.') ??
      unless(gear ? findIn(who, suitsOf(who), gear) : armorOf(who), `${who.name} wears no armor.`),
    run(play, who, { gear }) {
      const [suit, old] = [gear ? findIn(who, suitsOf(who), gear) : undefined, armorOf(who)];
      if (gear) useUp(play, who, gear);
      if (old) {
        const custom = play.content.items.get(old.id) === old ? undefined : Armor.parse(old);
        const damaged = who.now.armorDamaged || undefined;
        play.change(who, (it) => it.gear.push({ ...newGear(old, it.gear), ...given({ custom, damaged }) }));
      }
      dress(play, who, suit);
      tellFigures(play, who, suit ? words`${who} puts on the ${suit.item.name}.` : words`${who} takes off the armor.`);
    },
  },
};

export const mendingRules: GmRules<'set-armor'> = {
  'set-armor': {
    check: (world, { target }) => unless(armorOf(combatant(world, target)), 'They wear no armor.'),
    run(play, { target, damaged }) {
      const who = combatant(play, target);
      play.change(who, (it) => Object.assign(it, { armorDamaged: damaged }));
      tellFigures(play, who, words`${who}’s armor is ${damaged ? 'damaged' : 'mended'}.`);
    },
  },
};
