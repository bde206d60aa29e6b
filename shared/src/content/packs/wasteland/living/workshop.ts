import { tell, words } from '../../../../engine/narration.ts';
import type { Combatant, World } from '../../../../engine/world.ts';
import { type Id, type Item, MINUTES_IN_HOUR, type RawMaterial, titleOf } from '../../../../model/index.ts';
import { changeGear, itemNamed } from '../../../../rules/gear/gear.ts';
import { rollCheck, skillCheck } from '../../../../rules/rolls/checks.ts';
import { type CreatureRules, type Refusal, unless } from '../../../../rules/rule.ts';
import { isSkilledIn } from '../../../heroes/claims.ts';
import { toolCovered } from './armor.ts';
import { hasFlaw, withoutFlaw } from './flaws.ts';
import { cannotWork, work } from './shifts.ts';
import {
  addUnits,
  bears,
  changeStash,
  pickOn,
  remove,
  rework,
  shortOf,
  stashIsFull,
  stashOf,
  stockStash,
  type Thing,
  thingAt,
  thingsAtHand,
  unitsOf,
} from './stash.ts';
import { makeOf, TRADES, WARES } from './worth.ts';

const REPAIR_MINUTES = 30;
const COOKING_MINUTES = 30;
/** What costs more was never made by hand. */
const DEAREST_CRAFT = 500;

const kitsIn = (item: Item): (Id | undefined)[] =>
  hasFlaw(item, 'broken')
    ? []
    : [item.id, pickOn(item, 'mod-multi-tool'), bears(item, toolCovered.id) ? 'mechanics-kit' : undefined];

export function lacksTools(who: Combatant, material: RawMaterial): Refusal {
  const { kits } = TRADES[material];
  const names = kits.map((id) => who.world.content.items.get(id)?.name ?? id);
  const hasKit = thingsAtHand(who).some(({ item }) => kitsIn(item).some((id) => id && kits.includes(id)));
  return unless(hasKit, `Working ${material} takes a kit, carried or in the stash: ${names.join(' or ')}.`);
}

export const craftables = ({ content }: World): Item[] =>
  WARES.filter(({ cost }) => cost <= DEAREST_CRAFT)
    .flatMap(({ id }) => content.items.get(id) ?? [])
    .sort((a, b) => a.name.localeCompare(b.name, 'en'));

/** Each unit is also an hour. After a failure, the next try takes a quarter. */
export function craftingOf(
  world: World,
  item: Item,
): { material: RawMaterial; units: number; dc: number; isRetry: boolean } {
  const { cost, material } = makeOf(item);
  const isRetry = stashOf(world).unfinished.includes(item.id);
  return {
    material,
    isRetry,
    units: Math.max(1, Math.ceil(isRetry ? cost / 4 : cost)),
    dc: Math.min(30, 10 + Math.ceil(cost)),
  };
}

export const salvageOf = (item: Item): number => Math.ceil(makeOf(item).cost / 2);

/** Armor that has stopped a blow counts as having lost a hit point. */
function isDented({ at, holder }: Thing, world: World): boolean {
  if (at.in === 'worn') return !!holder?.now.armorDamaged;
  return !!(holder?.now.gear ?? stashOf(world).gear).find(({ id }) => id === at.id)?.damaged;
}

export const repairsDue = (world: World, thing: Thing): number =>
  (thing.item.work?.wear ?? 0) + Number(isDented(thing, world));

export const workshopRules: CreatureRules<'salvage' | 'craft' | 'mend-item' | 'cook'> = {
  salvage: {
    check(who, { thing }) {
      const { item } = thingAt(who, thing);
      return (
        cannotWork(who) ??
        unless(salvageOf(item) > 0, 'There is nothing in it worth having.') ??
        lacksTools(who, makeOf(item).material)
      );
    },
    run(play, who, command) {
      const thing = thingAt(who, command.thing);
      const [units, { material }] = [salvageOf(thing.item), makeOf(thing.item)];
      remove(play, thing);
      addUnits(play, material, units);
      work(play, who, Math.max(1, units), words`${who} strips the ${thing.item.name} for ${units} ${material}`);
    },
  },

  craft: {
    check(who, { item: id }) {
      const item = itemNamed(who.world, id);
      const { material, units } = craftingOf(who.world, item);
      const { skill } = TRADES[material];
      return (
        cannotWork(who) ??
        unless(craftables(who.world).includes(item), `Nobody can make the ${item.name} any more.`) ??
        unless(isSkilledIn(who, skill), `Working ${material} takes proficiency in ${titleOf(skill)}.`) ??
        lacksTools(who, material) ??
        shortOf(who.world, material, units) ??
        stashIsFull(who.world)
      );
    },
    run(play, who, { item: id }) {
      const item = itemNamed(play, id);
      const { material, units, dc } = craftingOf(play, item);
      const { skill } = TRADES[material];
      addUnits(play, material, -units);
      const { success } = rollCheck(
        play,
        who,
        skillCheck(skill),
        dc,
        words`${who} crafts the ${item.name} (${titleOf(skill)})`,
      );
      changeStash(play, {
        unfinished: [...stashOf(play).unfinished.filter((one) => one !== id), ...(success ? [] : [id])],
      });
      if (success) stockStash(play, item);
      tell(
        play,
        success
          ? words`The ${item.name} goes into the stash.`
          : words`The ${item.name} is not right yet. Another try takes ${craftingOf(play, item).units} ${material}.`,
      );
      work(play, who, units * MINUTES_IN_HOUR, words`${who} works ${units} ${material}`);
    },
  },

  'mend-item': {
    check(who, command) {
      const thing = thingAt(who, command.thing);
      const { material } = makeOf(thing.item);
      return (
        cannotWork(who) ??
        unless(!hasFlaw(thing.item, 'ruined'), 'It is past repair.') ??
        unless(repairsDue(who.world, thing) > 0, 'It needs no repair.') ??
        lacksTools(who, material) ??
        shortOf(who.world, material, 1)
      );
    },
    run(play, who, command) {
      const thing = thingAt(who, command.thing);
      const { item, at } = thing;
      const [{ material }, due] = [makeOf(item), repairsDue(play, thing)];
      const units = Math.max(1, Math.min(due, unitsOf(play, material)));
      const wear = Math.max(0, (item.work?.wear ?? 0) - units);
      addUnits(play, material, -units);
      if (item.work?.wear)
        rework(play, thing, {
          ...(wear === 0 ? withoutFlaw(item, 'broken') : item),
          work: { ...item.work, wear, ...(wear === 0 && { idle: undefined }) },
        });
      if (units >= due && at.in === 'worn') play.change(who, (it) => Object.assign(it, { armorDamaged: false }));
      if (units >= due && at.in === 'gear') changeGear(play, who, at.id, { damaged: undefined });
      if (units >= due && at.in === 'stash')
        changeStash(play, {
          gear: stashOf(play).gear.map((gear) => (gear.id === at.id ? { ...gear, damaged: undefined } : gear)),
        });
      work(
        play,
        who,
        units * REPAIR_MINUTES,
        words`${who} ${units >= due ? 'repairs' : 'partly repairs'} the ${item.name} with ${units} ${material}`,
      );
    },
  },

  cook: {
    check: (who, { raw }) => cannotWork(who) ?? lacksTools(who, 'food') ?? shortOf(who.world, raw, 2),
    run(play, who, { raw }) {
      const units = Math.floor(unitsOf(play, raw) / 2);
      addUnits(play, raw, -2 * units);
      addUnits(play, 'food', units);
      work(play, who, COOKING_MINUTES, words`${who} cooks ${2 * units} ${raw} into ${units} food`);
    },
  },
};
