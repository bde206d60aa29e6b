import type { Play } from '../../../../engine/play.ts';
import { type Combatant, required } from '../../../../engine/world.ts';
import { FLAWS, type Id, type Item, idOf, RAW_MATERIALS, type RawMaterial, titleOf } from '../../../../model/index.ts';
import { itemNamed } from '../../../../rules/gear/gear.ts';
import { rollTotal } from '../../../../rules/perils/harms.ts';
import { ARMOR } from './armor.ts';
import { ARMOR_MODS } from './armor-mods.ts';
import { hasFlaw, withFlaw } from './flaws.ts';
import { AMMUNITION, GEAR } from './gear.ts';
import { isPersonal, modsOn, personalRider, takesMod, withMod } from './personal.ts';
import { addUnits, changeSite, siteIn, stockStash, withRider } from './stash.ts';
import { TRINKETS } from './trinkets.ts';
import type { Ware } from './ware.ts';
import { WEAPON_MODS } from './weapon-mods.ts';
import { WEAPONS } from './weapons.ts';

/** Rolls the die that has as many faces as the rows take between them. */
export function rollOn<T>(
  play: Play,
  who: Combatant | undefined,
  purpose: string,
  rows: readonly T[],
  facesOf: (row: T) => number = () => 1,
): [row: T, face: number] {
  const faces = rows.flatMap((row) => Array.from({ length: facesOf(row) }, () => row));
  const face = rollTotal(play, who, purpose, `1d${faces.length}`);
  return [required(faces[face - 1], 'That table has no such row.'), face];
}

/** "Axe (Personalized, Balanced, Broken)". */
export function labelOf(item: Item): string {
  const marks = [
    ...(isPersonal(item) ? ['Personalized'] : []),
    ...modsOn(item).map(({ feature }) => feature.name),
    ...FLAWS.filter((flaw) => hasFlaw(item, flaw)).map(titleOf),
  ];
  return marks.length > 0 ? `${item.name} (${marks.join(', ')})` : item.name;
}

/** It takes what was found for the party, and gives it in words. */
type Finder = (play: Play, who: Combatant) => string;

const itemFrom = (play: Play, who: Combatant, wares: readonly Ware[]): Item =>
  itemNamed(play, rollOn(play, who, 'which item', wares, ({ faces }) => faces)[0].id);

function keep(play: Play, who: Combatant, found: Item): string {
  const isWeathered = siteIn(play, who.now.scene).pickings.weathered && found.is !== 'explosive';
  const item = isWeathered ? withFlaw(found, rollOn(play, who, 'its condition', FLAWS)[0]) : found;
  stockStash(play, item);
  return labelOf(item);
}

const oneOf =
  (wares: readonly Ware[]): Finder =>
  (play, who) =>
    keep(play, who, itemFrom(play, who, wares));

export function gather(play: Play, who: Combatant, material: RawMaterial, dice: string): string {
  const units = rollTotal(play, who, 'how much', dice);
  addUnits(play, material, units);
  return `${units} ${material}`;
}

/** The d20's last face is two more rolls, on which it is left out. */
const materials: Finder = (play, who) => {
  const [first] = rollOn(play, who, 'which material', [...RAW_MATERIALS, undefined]);
  const found = first ? [first] : [1, 2].map(() => rollOn(play, who, 'which material', RAW_MATERIALS)[0]);
  return found
    .map((material) => (material === 'ammunition' ? oneOf(AMMUNITION)(play, who) : gather(play, who, material, '1d6')))
    .join(' and ');
};

const trinket: Finder = (play, who) => {
  const [name] = rollOn(play, who, 'which trinket', TRINKETS);
  stockStash(play, { ...itemNamed(play, 'waste-trinket'), name });
  return name;
};

const MOTORS = [
  'car',
  'car',
  'car',
  'motor boat',
  'motorcycle',
  'scooter',
  'semi-truck',
  'pickup',
  'pickup',
  'vehicle of the GM’s choice',
];

const TREASURES = [
  WEAPONS.simpleMelee,
  WEAPONS.martialMelee,
  WEAPONS.martialRanged,
  ARMOR.light,
  ARMOR.medium,
  ARMOR.heavy,
];

const treasure: Finder = (play, who) => {
  const plain = itemFrom(play, who, rollOn(play, who, 'which kind', TREASURES)[0]);
  let item = withRider(plain, personalRider(plain));
  for (let left = rollTotal(play, who, 'how many mods', '1d6-3'); left > 0; left--) {
    const fitting = [...ARMOR_MODS, ...WEAPON_MODS].filter(
      (one) => takesMod(item, one) && one.choices?.(who).length !== 0,
    );
    const [found] = rollOn(play, who, 'which mod', fitting);
    item = withMod(item, found, found.choices && rollOn(play, who, 'its make', found.choices(who))[0].id);
  }
  return keep(play, who, item);
};

const WILD_SOURCES: RawMaterial[] = ['metal', 'wood', 'plastic', 'cloth', 'fuel', 'food', 'water', 'electronics'];

const source: Finder = (play, who) => {
  const { scene } = who.now;
  const [material] = rollOn(play, who, 'which material', WILD_SOURCES);
  const units = rollTotal(play, who, 'how much', '3d10');
  changeSite(play, scene, { pickings: { ...siteIn(play, scene).pickings, source: { material, units } } });
  return `${units} ${material}, still to be salvaged`;
};

export interface Find {
  id: Id;
  name: string;
  /** Of the d100. */
  faces: number;
  take: Finder;
  /** The least DC of a search for it. */
  leastDc: number;
}

const find = (name: string, faces: number, take: Finder, leastDc = 1): Find => ({
  id: idOf(name),
  name,
  faces,
  take,
  leastDc,
});

export const SOURCE = find('Source of salvage', 0, source, 20);

export const FINDS: Find[] = [
  find('Money', 5, (play, who) => gather(play, who, 'money', '1d6')),
  find('Outfit', 5, oneOf(ARMOR.outfits)),
  find('Light armor', 5, oneOf(ARMOR.light)),
  find('Medium armor', 3, oneOf(ARMOR.medium)),
  find('Heavy armor', 2, oneOf(ARMOR.heavy)),
  find('Mask, eyewear or shield', 5, oneOf(ARMOR.oddments)),
  find('Simple melee weapon', 5, oneOf(WEAPONS.simpleMelee)),
  find('Simple ranged weapon', 5, oneOf(WEAPONS.simpleRanged)),
  find('Martial melee weapon', 3, oneOf(WEAPONS.martialMelee)),
  find('Martial ranged weapon', 2, oneOf(WEAPONS.martialRanged)),
  find('Improvised weapon', 10, oneOf(WEAPONS.improvised)),
  find('Supplies', 15, oneOf(GEAR.supplies)),
  find('Toolkit', 5, oneOf(GEAR.toolkits)),
  find('Motor vehicle', 2, (play, who) => `a ${rollOn(play, who, 'which vehicle', MOTORS)[0]}, for the GM to place`),
  find('Unpowered vehicle', 3, oneOf(GEAR.wheels)),
  find('Trinket', 10, trinket),
  find('Materials', 10, materials),
  find('Personalized item', 5, treasure, 20),
  SOURCE,
];
