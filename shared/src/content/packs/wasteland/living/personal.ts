import type { Feature } from '../../../../engine/features/feature.ts';
import { bonus } from '../../../../engine/modifiers.ts';
import { tell, words } from '../../../../engine/narration.ts';
import { type Combatant, combatant, maybeCombatant, partyIn, required, type World } from '../../../../engine/world.ts';
import { type Id, type Item, listed, MINUTES_IN_HOUR, MOST_RIDERS, type RawMaterial } from '../../../../model/index.ts';
import { heal } from '../../../../rules/harm/healing.ts';
import { rollTotal } from '../../../../rules/perils/harms.ts';
import { type CreatureRules, type Refusal, unless } from '../../../../rules/rule.ts';
import { sees } from '../../../../rules/sight/sight.ts';
import { alliesOf } from '../../../../rules/space/scene.ts';
import { ARMOR_MODS } from './armor-mods.ts';
import { hasFlaw, PERSONALIZED } from './flaws.ts';
import { SKILL_OF_KIT } from './gear.ts';
import { type Mod, mod, on, WORKING_DAY } from './mod.ts';
import { cannotWork, work } from './shifts.ts';
import {
  addUnits,
  bears,
  property,
  remove,
  rework,
  shortOf,
  type Thing,
  thingAt,
  thingsAtHand,
  thingsOn,
  thingsStashed,
  thingsWith,
  unitsOf,
  withoutRider,
  withRider,
} from './stash.ts';
import { WEAPON_MODS } from './weapon-mods.ts';
import { makeOf } from './worth.ts';

const anything = on('anything', () => true);

/** In the order of their table. */
const GENERIC_MODS: Mod[] = [
  mod(
    'Ceremonial',
    'As a fight ends, allies who see its bearer regain 1d6 hit points.',
    { ...anything(1), most: { count: 5, among: 'party' } },
    {
      lentWhile: 'carried',
      onCombatEnd({ play, self, feature }) {
        for (const ally of alliesOf(self).filter((one) => one.now.status === 'up' && sees(one, self))) {
          tell(play, words`${ally} takes heart from what ${self} bears.`);
          heal(play, ally, rollTotal(play, ally, feature.name, '1d6'));
        }
      },
    },
  ),
  mod(
    'Personal History',
    'Each Hit Die heals its owner 1 more.',
    { ...anything(0), minutes: MINUTES_IN_HOUR, most: { count: 2, among: 'hero' } },
    {
      lentWhile: 'carried',
      hitDieBonus: ({ self, feature }) =>
        thingsWith(self, feature.id).some(({ item }) => item.work?.owner === self.id) && bonus(1),
    },
  ),
  mod('Well-Made', 'Neither the years nor the weather wear it down.', anything(7, [10])),
];

export const MODS = [...GENERIC_MODS, ...ARMOR_MODS, ...WEAPON_MODS];

/** These were made for one owner, and go when another attunes. */
const OWNERS_OWN = ['mod-personal-history', 'mod-fitted'];

/** The most mods at that level are one more than this. */
const attunedBonus = (level: number): number => [4, 9, 14, 19].filter((least) => level >= least).length;

const levelOf = (who: Combatant | undefined): number => (who?.sheet.is === 'hero' ? who.sheet.level : 0);

function bonusFrom(self: Combatant, items: readonly Item[]): ReturnType<typeof bonus> | false {
  const value = attunedBonus(levelOf(self));
  return value > 0 && items.some((item) => item.work?.owner === self.id && !hasFlaw(item, 'broken')) && bonus(value);
}

const personal = (id: Item['is'], adds: string, behaviour: Partial<Feature>): Feature =>
  property(
    'Personalized',
    `It takes mods. The hero who is attuned to it adds ${adds}: +1 from level 4, and +2 from level 9.`,
    { id: `${PERSONALIZED}-${id}`, ...behaviour },
  );

export const personalFeatures = [
  personal('weapon', 'to hit and to damage', {
    attack: ({ self, attack }) => bonusFrom(self, [attack.weapon]),
    damage: ({ self, attack }) => bonusFrom(self, [attack.weapon]),
  }),
  personal('armor', 'to Defense', {
    defense: ({ self, feature }) =>
      bonusFrom(
        self,
        thingsWith(self, feature.id).flatMap(({ item, inUse }) => (inUse ? item : [])),
      ),
  }),
  personal('kit', 'to a toolkit’s skill', {
    check: ({ self, feature, skill }) =>
      !!skill &&
      bonusFrom(
        self,
        thingsWith(self, feature.id).flatMap(({ item }) => (SKILL_OF_KIT.get(item.id) === skill ? item : [])),
      ),
  }),
];

export const personalRider = ({ is }: Item): Id => `${PERSONALIZED}-${is}`;
export const isPersonal = (item: Item): boolean => bears(item, personalRider(item));

export const modsOn = ({ riders = [], work: history }: Item): Mod[] =>
  [...riders, ...(history?.idle?.riders ?? [])].flatMap((id) => MODS.find(({ feature }) => feature.id === id) ?? []);

export const takesMod = (item: Item, wanted: Mod): boolean =>
  wanted.fits(item) &&
  modsOn(item).filter((one) => one === wanted).length < (wanted.times ?? 1) &&
  (item.riders?.length ?? 0) < MOST_RIDERS / 2;

export const withMod = (item: Item, { alter, feature }: Mod, pick?: Id): Item =>
  withRider(alter?.(item) ?? item, feature.id, pick);

/** Of materials that would each do, the one that the party has most of. */
export const billFor = (world: World, item: Item, { prices = [] }: Mod): [material: RawMaterial, units: number][] =>
  prices.map(([units, ...anyOf]) => [
    anyOf.toSorted((a, b) => unitsOf(world, b) - unitsOf(world, a))[0] ?? makeOf(item).material,
    units,
  ]);

const modNamed = (id: Id): Mod =>
  required(
    MODS.find(({ feature }) => feature.id === id),
    'There is no such mod.',
  );

const partsFor = ({ part }: Mod, pick: Id | undefined): Id[] => (part === 'pick' ? (pick ? [pick] : []) : (part ?? []));

/** A plain one goes before one that has had work done on it. */
const partAtHand = (who: Combatant, ids: readonly Id[]): Thing | undefined =>
  thingsAtHand(who).find(({ item }) => ids.includes(item.id) && !isPersonal(item) && !hasFlaw(item, 'broken'));

function tooMany(who: Combatant, { most, feature }: Mod): Refusal {
  if (!most) return undefined;
  const things = [...partyIn(who.world).flatMap(thingsOn), ...thingsStashed(who.world)];
  const count = things.filter(
    ({ item }) => bears(item, feature.id) && (most.among === 'party' || item.work?.owner === who.id),
  ).length;
  return unless(count < most.count, `One ${most.among} can have only ${most.count} things with ${feature.name}.`);
}

export const personalRules: CreatureRules<'attune' | 'install-mod'> = {
  attune: {
    check(who, { thing }) {
      const { item, holder } = thingAt(who, thing);
      return (
        cannotWork(who) ??
        unless(isPersonal(item), `The ${item.name} is not a personalized item.`) ??
        unless(item.work?.owner !== who.id, `${who.name} is already attuned to it.`) ??
        unless(holder, 'Take it from the stash first.') ??
        unless(!hasFlaw(item, 'broken'), 'Repair it first.')
      );
    },
    run(play, who, command) {
      const thing = thingAt(who, command.thing);
      const item = thing.item.work?.owner ? OWNERS_OWN.reduce(withoutRider, thing.item) : thing.item;
      rework(play, thing, { ...item, work: { ...item.work, owner: who.id } });
      work(play, who, WORKING_DAY, words`${who} attunes to the ${item.name}`);
    },
  },

  'install-mod': {
    check(who, { thing, mod: id, pick }) {
      const { world } = who;
      const [{ item }, wanted] = [thingAt(who, thing), modNamed(id)];
      const owner = maybeCombatant(world, item.work?.owner);
      const [most, parts] = [attunedBonus(levelOf(owner)) + 1, partsFor(wanted, pick)];
      const names = parts.map((part) => world.content.items.get(part)?.name ?? part);
      return (
        cannotWork(who) ??
        unless(isPersonal(item) && owner, 'Only a personalized item that a hero is attuned to takes mods.') ??
        unless(!hasFlaw(item, 'broken'), 'Repair it first.') ??
        unless(wanted.fits(item), `${wanted.feature.name} goes on ${wanted.goesOn}.`) ??
        unless(takesMod(item, wanted), `The ${item.name} cannot take ${wanted.feature.name} again.`) ??
        unless(modsOn(item).length < most, `At level ${levelOf(owner)}, an item’s limit of mods is ${most}.`) ??
        unless(
          wanted.choices ? wanted.choices(who).some((choice) => choice.id === pick) : !pick,
          `Make a choice that ${wanted.feature.name} offers.`,
        ) ??
        tooMany(combatant(world, item.work?.owner ?? who.id), wanted) ??
        unless(parts.length === 0 || partAtHand(who, parts), `That uses up one of these: ${listed(names)}.`) ??
        billFor(world, item, wanted)
          .map(([material, units]) => shortOf(world, material, units))
          .find(Boolean)
      );
    },
    run(play, who, command) {
      const [thing, wanted] = [thingAt(who, command.thing), modNamed(command.mod)];
      const part = partAtHand(who, partsFor(wanted, command.pick));
      for (const [material, units] of billFor(play, thing.item, wanted)) addUnits(play, material, -units);
      rework(play, thing, withMod(thing.item, wanted, command.pick));
      if (part) remove(play, part);
      work(play, who, wanted.minutes, words`${who} gives the ${thing.item.name} the mod ${wanted.feature.name}`);
    },
  },
};
