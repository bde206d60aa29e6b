/** What a new hero owns: iconic equipment, a pack, and shopping by Wealth Level. */
import type { EquipmentPack, HeroClass, Origin } from '../../engine/careers.ts';
import type { Content } from '../../engine/world.ts';
import {
  type Armor,
  capitalized,
  type HeroBuild,
  type HeroSheet,
  type Id,
  type Item,
  ORIGIN_KINDS,
} from '../../model/index.ts';
import { is } from '../gear/gear.ts';
import { type Refusal, unless } from '../rule.ts';
import type { Review } from './build.ts';
import { originOf } from './origins.ts';

/** Things without a price are found, not sold, and "Thrown Grenade" is a way to attack. */
export const isForSale = (item: Item): boolean => !!item.priceLevel && item.id !== 'thrown-grenade';

export const isTrainedIn = ({ equipment }: Pick<HeroSheet, 'equipment'>, item: Item): boolean =>
  item.is === 'kit' || equipment.includes(item.category);

/** Why it takes the GM's word. */
export const needsConsent = (item: Item, wealth: number): Refusal =>
  unless(!is(item, 'restricted'), 'Restricted') ??
  unless((item.priceLevel ?? 0) <= wealth, `Price level ${item.priceLevel}, above your Wealth Level`);

/** A class's own packs come with the class, whatever they cost. */
export function packRefusal(pack: EquipmentPack, heroClass: HeroClass | undefined, wealth: number): Refusal {
  if (heroClass?.advice.packs.includes(pack.id)) return undefined;
  if (!pack.priceLevel) return `The ${pack.name} is issued on duty, to other classes.`;
  return unless(pack.priceLevel <= wealth, `The ${pack.name} takes Wealth Level ${pack.priceLevel}.`);
}

export const nameOfGood = ({ items, vehicles }: Content, id: Id): string =>
  (items.get(id) ?? vehicles.get(id))?.name ?? id;

export const goodsOf = ({ goods, oneOf }: EquipmentPack, picks: readonly Id[] = []): Id[] => [
  ...goods,
  ...oneOf.flatMap((options) => options.find((id) => picks.includes(id)) ?? options.slice(0, 1)),
];

function packed(content: Content, { pack }: HeroBuild): Id[] {
  const found = content.equipmentPacks.get(pack?.id ?? '');
  return found ? goodsOf(found, pack?.with) : [];
}

const originsIn = (content: Content, build: HeroBuild): Origin[] =>
  ORIGIN_KINDS.flatMap((kind) => originOf(content, build, kind) ?? []);

/** What it owns beside its gear, in words: cars, and things without figures. */
export const belongingsOf = (content: Content, build: HeroBuild): string[] => [
  ...packed(content, build).flatMap((id) => content.vehicles.get(id)?.name ?? []),
  ...(content.equipmentPacks.get(build.pack?.id ?? '')?.extras.map(capitalized) ?? []),
  ...originsIn(content, build).flatMap(({ keepsakes }) => keepsakes),
];

export function outfitFault(content: Content, { sheet: { build, wealth = 0 }, heroClass }: Review): Refusal {
  const pack = content.equipmentPacks.get(build.pack?.id ?? '');
  const unsold = build.bought?.find((id) => {
    const item = content.items.get(id);
    return !item || !isForSale(item);
  });
  return (
    unless(pack || !build.pack, `There is no pack “${build.pack?.id}”.`) ??
    (pack && packRefusal(pack, heroClass, wealth)) ??
    unless(!unsold, `“${unsold}” is not for sale.`)
  );
}

export interface Outfit {
  armor?: Armor;
  holding: Item[];
  carrying: Item[];
  /** These wait for the GM. */
  requested: Item[];
}

/** What comes with an origin, a pack or the class's recommendation needs no wealth. With `hasConsent`, nothing waits. */
export function outfitOf(content: Content, { sheet, heroClass }: Review, hasConsent = false): Outfit {
  const { build, wealth = 0 } = sheet;
  const itemsOf = (ids: readonly Id[]): Item[] => ids.flatMap((id) => content.items.get(id) ?? []);
  const [advised, bought, inPack] = [heroClass?.advice.weapons ?? [], build.bought ?? [], packed(content, build)];
  const iconic = new Set(originsIn(content, build).flatMap(({ gear = [] }) => gear));
  const free = [...inPack, ...[...iconic].filter((id) => !inPack.includes(id))];
  const all = [
    ...itemsOf(bought).map((item) => ({ item, means: advised.includes(item.id) ? Infinity : wealth })),
    ...itemsOf(free).map((item) => ({ item, means: Infinity })),
  ].map(({ item, means }) => ({ item, waits: !hasConsent && !!needsConsent(item, means) }));
  const carrying = all.flatMap(({ item, waits }) => (waits ? [] : [item]));

  const usable = carrying.filter((item) => isTrainedIn(sheet, item));
  const [armor] = usable
    .filter((item): item is Armor => item.is === 'armor' && item.kind === 'armor')
    .sort((a, b) => b.av - a.av);
  // A class that is advised no weapon fights with its hands, and keeps them free.
  const [weapon] = itemsOf([...advised, ...bought, ...(advised.length > 0 ? inPack : [])]).filter(
    (item) => item.is === 'weapon' && usable.includes(item),
  );
  for (const taken of [armor, weapon]) if (taken) carrying.splice(carrying.indexOf(taken), 1);
  const requested = all.flatMap(({ item, waits }) => (waits ? [item] : []));
  return { armor, holding: weapon ? [weapon] : [], carrying, requested };
}
