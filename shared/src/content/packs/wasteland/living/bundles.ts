import type { Id, RawMaterial } from '../../../../model/index.ts';
import { kit, type Ware } from './ware.ts';

/** A traveller's pack, which is emptied into the stash and the ledger. */
export interface Bundle extends Ware {
  things: Id[];
  materials: Partial<Record<RawMaterial, number>>;
}

const POUNDS = 30;

/** `own` are the wasteland's items, with how many of each, and `usual` the main book's. */
const bundle = (
  name: string,
  cost: number,
  own: Record<Id, number>,
  usual: Id[],
  materials: Bundle['materials'] = {},
): Bundle => ({
  ...kit([name, cost, POUNDS, 'cloth'], 'Unpack it into the party’s stash.'),
  things: [...Object.entries(own).flatMap(([id, count]) => Array<Id>(count).fill(`waste-${id}`)), ...usual],
  materials,
});

const FRESH = { 'bottle-of-water': 4, 'jug-of-water': 1, 'fresh-food': 4 };
const PRESERVED = { 'canteen-of-water': 1, 'jug-of-water': 2, 'preserved-food': 4 };
const BEDROLL = { 'large-backpack': 1, 'sleeping-bag': 1 };

export const BUNDLES: Bundle[] = [
  bundle(
    'Wasteland Crafter’s Pack',
    30,
    { 'small-backpack': 1, blanket: 1, 'large-sack': 1, padlock: 1, ...FRESH },
    ['mechanics-kit', 'duct-tape'],
    { batteries: 6 },
  ),
  bundle(
    'Wasteland Healer’s Pack',
    30,
    {
      'small-backpack': 1,
      blanket: 1,
      'foam-mattress': 1,
      'medical-kit': 1,
      'small-sack': 1,
      soap: 1,
      candle: 6,
      ...FRESH,
    },
    ['first-aid-kit'],
    { medicine: 5 },
  ),
  bundle(
    'Wasteland Militia Pack',
    25,
    { ...BEDROLL, 'military-outfit': 1, 'two-way-radio': 1, 'set-of-dice': 1, ...PRESERVED },
    ['binoculars', 'first-aid-kit'],
    { batteries: 4 },
  ),
  bundle(
    'Wasteland Raider’s Pack',
    15,
    { ...BEDROLL, 'biker-outfit': 1, 'war-paint': 1, 'large-sack': 2, 'jug-of-water': 2, 'old-food': 7 },
    ['binoculars'],
  ),
  bundle(
    'Wasteland Religious Pack',
    20,
    { 'large-backpack': 1, blanket: 1, pillow: 1, book: 1, 'fancy-outfit': 1, 'oil-lamp': 1, 'mess-kit': 1, ...FRESH },
    [],
    { fuel: 2 },
  ),
  bundle(
    'Wasteland Scrounger’s Pack',
    25,
    {
      'large-backpack': 1,
      'large-sack': 2,
      'heavy-flashlight': 1,
      headlamp: 1,
      'canteen-of-water': 2,
      'jug-of-water': 1,
      'preserved-food': 4,
    },
    ['crowbar', 'lockpicks', 'rope'],
    { batteries: 4 },
  ),
  bundle(
    'Wasteland Vagabond’s Pack',
    20,
    { ...BEDROLL, pillow: 1, 'light-flashlight': 1, 'small-tent': 1, 'navigation-kit': 1, ...PRESERVED },
    ['duct-tape'],
    { batteries: 4 },
  ),
];
