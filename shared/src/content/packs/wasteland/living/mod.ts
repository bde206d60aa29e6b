import type { Behaviour, Feature } from '../../../../engine/features/feature.ts';
import type { Combatant } from '../../../../engine/world.ts';
import {
  type Id,
  type Item,
  idOf,
  MINUTES_IN_HOUR,
  type Property,
  type RawMaterial,
  type Weapon,
} from '../../../../model/index.ts';
import { ARMOR } from './armor.ts';
import { property } from './stash.ts';

export const WORKING_DAY = 8 * MINUTES_IN_HOUR;

export interface Choice {
  id: Id;
  name: string;
}

/** So many units of any one of these, or with none named of the item's own material. */
export type Price = [units: number, ...anyOf: RawMaterial[]];

export interface Recipe {
  fits(item: Item): boolean;
  /** The items that it fits, in words. */
  goesOn: string;
  minutes: number;
  prices?: Price[];
  /** One of these items is used up. With `pick`, the one that is picked. */
  part?: Id[] | 'pick';
  choices?(who: Combatant): Choice[];
  /** How many times one item can have it, if not once. */
  times?: number;
  /** How many items with it the party, or the hero, can have. */
  most?: { count: number; among: 'party' | 'hero' };
  alter?(item: Item): Item;
}

export interface Mod extends Recipe {
  feature: Feature;
}

export const mod = (
  name: string,
  summary: string,
  recipe: Recipe,
  behaviour: Behaviour & Partial<Pick<Feature, 'automated' | 'optional'>> = {},
): Mod => ({
  ...recipe,
  feature: property(name, summary, { id: `mod-${idOf(name)}`, ...behaviour }),
});

export const on =
  (goesOn: string, fits: Recipe['fits']) =>
  (days: number, ...prices: Price[]): Recipe => ({ goesOn, fits, minutes: days * WORKING_DAY, prices });

export const isSuit = (item: Item): boolean => item.is === 'armor' && item.kind === 'armor';
export const isOutfit = ({ id }: Item): boolean => ARMOR.outfits.some((outfit) => outfit.id === id);

export const among =
  (...ids: Id[]) =>
  (): Choice[] =>
    ids.map((id) => ({ id, name: id }));

export const reshaping =
  (change: (weapon: Weapon) => Partial<Weapon>) =>
  (item: Item): Item =>
    item.is === 'weapon' ? { ...item, ...change(item) } : item;

export const propertiesWith = ({ properties }: Weapon, gained: Property[], lost: Property[] = []): Property[] => [
  ...new Set([...properties.filter((one) => !lost.includes(one)), ...gained]),
];

/** What is fixed to an item and struck with. */
export const fixture = (name: string, damage: string, damageType: Weapon['damageType']): Weapon => ({
  is: 'weapon',
  id: `fixed-${idOf(name)}`,
  name,
  kind: 'melee',
  category: 'basic',
  damage,
  damageType,
  pv: 1,
  properties: [],
});
