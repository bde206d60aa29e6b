import type { Feature } from '../../../../engine/features/feature.ts';
import { type Hull, idOf, type VehicleBlock, type Weapon } from '../../../../model/index.ts';
import { spray } from '../monsters/areas.ts';
import { station, TRAITS } from './traits.ts';

const gun = (name: string, figures: Partial<Weapon>): Weapon => ({
  is: 'weapon',
  id: `convoy-${idOf(name)}`,
  name,
  category: 'advanced',
  kind: 'ranged',
  damageType: 'ballistic',
  pv: 3,
  range: { normal: 40, long: 120 },
  properties: ['loud'],
  riders: [station.id],
  ...figures,
});

const RIFLE = gun('Mounted Rifle', { damage: '1d12' });
const CHAINGUN = gun('Mounted Chaingun', { damage: '3d12' });
const FLAMETHROWER = gun('Mounted Flamethrower', {
  damage: '2d10',
  damageType: 'fire',
  pv: 1,
  range: { normal: 20 },
  properties: [],
  riders: [station.id, spray.id],
});

type Model = Hull &
  Pick<VehicleBlock, 'size' | 'seats' | 'shape' | 'paint'> & {
    domain?: VehicleBlock['domain'];
    /** Its riders sit in the open. */
    open?: boolean;
    /** It is built on two tiers of the Tough template. */
    tough?: boolean;
    weapon?: Weapon;
    traits: Feature[];
  };

/** The three modifiers are for the main book's chases and contests, and follow from Mobility and hit points. */
function vehicle(
  name: string,
  { size, seats, shape, paint, domain = 'land', open, tough, weapon, traits, ...hull }: Model,
): VehicleBlock {
  const dex = (hull.mobility - 25) / 5;
  return {
    id: `convoy-${idOf(name)}`,
    name: `Wasteland ${name}`,
    ...{ domain, size, seats, shape, paint, hull, dex },
    str: dex,
    con: Math.floor(hull.hp / 50),
    av: open ? 1 : tough ? 3 : 2,
    properties: open ? ['exposed'] : [],
    weapons: weapon ? [weapon] : [],
    traits: [...traits, TRAITS.wear].map(({ id }) => id),
  };
}

const { tireReliant, flipsEasy, spikes, sprungALeak, twoWheels, hardToTurn, hardToDrive, rotors } = TRAITS;

export const convoyVehicles: VehicleBlock[] = [
  vehicle('Car', {
    mobility: 30,
    hp: 160,
    defense: 14,
    cr: 4,
    cost: 100,
    size: 'huge',
    seats: 5,
    shape: 'car',
    paint: '#8a5a3c',
    tires: true,
    weapon: RIFLE,
    traits: [tireReliant],
  }),
  vehicle('Dune Buggy', {
    mobility: 35,
    hp: 120,
    defense: 13,
    cr: 3,
    cost: 70,
    size: 'huge',
    seats: 4,
    shape: 'buggy',
    paint: '#b0452c',
    open: true,
    rails: true,
    traits: [spikes, flipsEasy],
  }),
  vehicle('Motor Boat', {
    mobility: 30,
    hp: 140,
    defense: 14,
    cr: 3,
    cost: 65,
    size: 'huge',
    seats: 4,
    shape: 'boat',
    paint: '#7d8a7a',
    domain: 'water',
    open: true,
    rails: true,
    weapon: RIFLE,
    traits: [sprungALeak],
  }),
  vehicle('Motorcycle', {
    mobility: 40,
    hp: 30,
    defense: 14,
    cr: 2,
    cost: 85,
    size: 'large',
    seats: 2,
    shape: 'bike',
    paint: '#9c2f2a',
    open: true,
    traits: [twoWheels],
  }),
  vehicle('Pickup Truck', {
    mobility: 25,
    hp: 200,
    defense: 14,
    cr: 4,
    cost: 125,
    size: 'huge',
    seats: 5,
    shape: 'pickup',
    paint: '#4f7480',
    tires: true,
    rails: true,
    weapon: RIFLE,
    traits: [tireReliant],
  }),
  vehicle('School Bus', {
    mobility: 20,
    hp: 360,
    defense: 14,
    cr: 6,
    cost: 300,
    size: 'gargantuan',
    seats: 40,
    shape: 'bus',
    paint: '#c9982b',
    tough: true,
    weapon: CHAINGUN,
    traits: [hardToTurn],
  }),
  vehicle('Scooter', {
    mobility: 35,
    hp: 70,
    defense: 14,
    cr: 3,
    cost: 75,
    size: 'large',
    seats: 2,
    shape: 'bike',
    paint: '#6fa39a',
    open: true,
    traits: [twoWheels],
  }),
  vehicle('Semi-Truck', {
    mobility: 20,
    hp: 440,
    defense: 16,
    cr: 10,
    cost: 500,
    size: 'gargantuan',
    seats: 12,
    shape: 'van',
    paint: '#5c5f66',
    tough: true,
    weapon: FLAMETHROWER,
    traits: [hardToTurn],
  }),
  vehicle('Small Helicopter', {
    mobility: 30,
    hp: 160,
    defense: 15,
    cr: 5,
    cost: 450,
    size: 'large',
    seats: 2,
    shape: 'rotor',
    paint: '#8b8560',
    domain: 'air',
    traits: [rotors],
  }),
  vehicle('Sports Car', {
    mobility: 60,
    hp: 160,
    defense: 16,
    cr: 6,
    cost: 250,
    size: 'large',
    seats: 2,
    shape: 'car',
    paint: '#d0661f',
    traits: [hardToDrive],
  }),
];
