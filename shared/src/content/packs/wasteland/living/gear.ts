import type { Id, RawMaterial, Skill } from '../../../../model/index.ts';
import { lamp, sleepsWell } from './comforts.ts';
import { property } from './stash.ts';
import { kit, known, type Row, type Ware } from './ware.ts';

/** Most rows of the table of supplies take two faces of its d100. */
const supply = (row: Row, summary?: string, faces = 2): Ware => kit(row, summary, [], faces);

function light(row: Row, feet: number, runsOn: RawMaterial = 'batteries'): Ware {
  const rider = lamp(row[0], feet, runsOn);
  return kit(row, rider.summary, [rider], 2);
}

/** The spares that each box fills, by its item. */
export const BOXED_ROUNDS = new Map<Id, { ammo: Id; rounds: number }>();

function box(name: string, cost: number, ammo: Id, rounds: number, faces: number): Ware {
  const boxed = supply(
    [`${name} Rounds`, cost, rounds < 30 ? 0.5 : 1, 'metal'],
    `${rounds} spare ${ammo} rounds.`,
    faces,
  );
  BOXED_ROUNDS.set(boxed.id, { ammo, rounds });
  return boxed;
}

const CARTRIDGES = [
  box('Carbine', 2, 'rifle', 30, 1),
  box('Heavy Pistol', 1, 'pistol', 9, 2),
  box('Light Pistol', 1, 'pistol', 15, 3),
  box('Rifle', 2, 'rifle', 30, 2),
  box('Shotgun', 1, 'shotgun', 3, 2),
  box('Submachine Gun', 2, 'pistol', 30, 1),
];

const arrows = supply(['Arrows', 1, 1, 'wood'], 'Twenty.');

/** By the d10 of the martial ranged weapons: two bows, and then the guns in the same order. */
export const AMMUNITION: Ware[] = [arrows, ...CARTRIDGES].map((ware, row) => ({
  ...ware,
  faces: [2, 1, 2, 2][row] ?? 1,
}));

const mattress = property('Soft Bed', 'A long rest leaves its owner Well-Rested.', { afterRest: sleepsWell });
const doctoring = property('Doctor’s Tools', 'What First Aid and medical care call for.', { medicalSupplies: true });

const TOOLKITS: [ware: Ware, skill?: Skill][] = [
  [kit(['Blacksmithing Kit', 20, 8, 'metal'], 'For working metal, plastic and stone.'), 'mechanics'],
  [kit(['Brewing Kit', 20, 9, 'metal'], 'For working chemicals and fuel.'), 'natural-sciences'],
  [kit(['Butchering Kit', 25, 7, 'metal'], 'For working bone.'), 'arts-and-crafts'],
  [kit(['Deck of Cards', 2, 0, 'plastic']), 'sleight-of-hand'],
  [kit(['Carpentry Kit', 15, 10, 'metal'], 'For working wood.'), 'arts-and-crafts'],
  [known('climbers-kit', 15, 'metal'), 'athletics'],
  [kit(['Cooking Kit', 10, 20, 'metal'], 'For turning meat and plants into food.'), 'survival'],
  [kit(['Set of Dice', 2, 0, 'bone']), 'sleight-of-hand'],
  [known('electricians-kit', 20, 'electronics'), 'mechanics'],
  [kit(['Fire-Starting Kit', 5, 2, 'wood']), 'survival'],
  [kit(['Hair and Makeup Kit', 3, 1, 'chemicals']), 'deception'],
  [kit(['Leatherworking Kit', 20, 7, 'metal'], 'For working leather.'), 'arts-and-crafts'],
  [known('lockpicks', 25, 'metal'), 'security'],
  [known('mechanics-kit', 20, 'metal'), 'mechanics'],
  [kit(['Medical Kit', 15, 5, 'metal'], doctoring.summary, [doctoring]), 'medicine'],
  [kit(['Musical Instrument', 20, 5, 'wood']), 'performance'],
  [kit(['Navigation Kit', 7, 1, 'metal']), 'survival'],
  [kit(['Painting Kit', 3, 2, 'chemicals']), 'arts-and-crafts'],
  [kit(['Trap-Making Kit', 25, 8, 'metal']), 'survival'],
  [kit(['Weaving Kit', 2, 5, 'wood'], 'For working cloth.'), 'arts-and-crafts'],
];

export const SKILL_OF_KIT = new Map(TOOLKITS.map(([{ id }, skill]) => [id, skill]));

const holds = (pounds: number): string => `It holds ${pounds} lb.`;

export const GEAR = {
  supplies: [
    arrows,
    supply(['Crossbow Bolts', 1, 1.5, 'plastic'], 'Twenty.', 1),
    supply(['Sling Bullets', 0.1, 1.5, 'stone'], 'Twenty.'),
    ...CARTRIDGES,
    supply(['Large Backpack', 2, 5, 'cloth'], holds(70)),
    supply(['Small Backpack', 1, 3, 'plastic'], holds(40)),
    supply(['Battery Pack', 1, 0, 'chemicals'], 'One unit of batteries for the ledger.'),
    known('binoculars', 5, 'metal', 2),
    supply(['Blanket', 0.5, 3, 'cloth']),
    supply(['Book', 1, 2, 'wood']),
    supply(['Can Opener', 10, 0.5, 'metal']),
    supply(['Candle', 0.1, 0, 'meat']),
    supply(['Chain', 5, 10, 'metal'], 'Ten feet.'),
    supply(['Cooler', 4, 3, 'plastic'], holds(20)),
    known('crowbar', 2, 'metal', 2),
    known('first-aid-kit', 10, 'medicine', 2),
    light(['Heavy Flashlight', 3, 3, 'metal'], 50),
    light(['Light Flashlight', 2, 1, 'plastic'], 25),
    kit(['Foam Mattress', 10, 4, 'cloth'], mattress.summary, [mattress], 2),
    supply(['Fresh Food', 3, 1, 'food'], 'A day’s food, which leaves its eater Well-Fed.'),
    supply(['Old Food', 1, 1, 'food'], 'A day’s food. A DC 10 Constitution save, or Sickened through the next day.'),
    supply(['Preserved Food', 2, 1, 'food'], 'A day’s food.'),
    known('handcuffs', 2, 'metal', 2),
    light(['Headlamp', 4, 0.5, 'plastic'], 20),
    light(['Electric Lamp', 10, 2, 'electronics'], 30),
    light(['Oil Lamp', 12, 3.5, 'metal'], 20, 'fuel'),
    supply(['Bike Lock', 12, 4, 'metal']),
    supply(['Padlock', 7, 1, 'metal']),
    supply(['Mess Kit', 0.5, 1, 'metal']),
    supply(['Mirror', 0.5, 0, 'metal']),
    supply(['Pillow', 2, 3, 'cloth']),
    supply(['Pouch', 0.5, 1, 'cloth']),
    supply(['Quiver', 1, 1, 'plastic']),
    known('rope', 2, 'cloth', 2),
    supply(['Large Sack', 1, 1, 'cloth'], holds(50)),
    supply(['Small Sack', 0.5, 0.5, 'cloth'], holds(20)),
    supply(['Sleeping Bag', 1, 3, 'plastic']),
    supply(['Soap', 1, 0, 'meat'], 'A wash leaves its user Comfortable for a day.'),
    known('duct-tape', 3, 'cloth', 2),
    supply(['Tarp', 5, 2, 'plastic'], 'Ten feet square.'),
    supply(['Large Tent', 10, 15, 'plastic'], 'It sleeps six.'),
    supply(['Small Tent', 7, 10, 'plastic'], 'It sleeps four.'),
    supply(['Two-Way Radio', 25, 3, 'electronics']),
    supply(['War Paint', 1, 0, 'plants']),
    supply(['Water Filter', 30, 1.5, 'plastic'], 'It makes the ledger’s water safe to drink.', 1),
    supply(['Bottle of Water', 0.25, 1, 'water'], 'An eighth of a day’s water.', 1),
    supply(['Canteen of Water', 0.5, 2, 'water'], 'A quarter of a day’s water.', 1),
    supply(['Jug of Water', 2, 8, 'water'], 'A day’s water.', 1),
  ],
  toolkits: TOOLKITS.map(([one]) => one),
  wheels: [
    kit(['Old Bicycle', 5, 25, 'metal'], 'Speed 40 ft.'),
    kit(['Inflatable Raft', 10, 25, 'plastic'], 'Speed 15 ft on water.'),
    kit(['Old Rowboat', 10, 100, 'wood'], 'Speed 20 ft on water.'),
    known('skateboard', 7, 'wood'),
    known('roller-skates', 5, 'metal'),
    kit(['Inline Skates', 6, 5, 'plastic'], 'Speed 20 ft, or 40 ft downhill.'),
    kit(['Snowboard', 3, 10, 'plastic'], 'Speed 10 ft, or 60 ft downhill.'),
    kit(['Unicycle', 3, 10, 'metal'], 'Speed 10 ft, or 20 ft downhill.'),
  ],
  others: [
    kit(['Trinket', 1, 0, 'plastic'], 'A scrap of the old world.'),
    kit(['Ceramic Plates', 1000, 10, 'stone'], 'For a Tactical Vest or Riot Gear.'),
  ],
};
