import { armor, type Npc, natural, npc, variant } from './stat-block.ts';
import { charge, tramplingCharge } from './traits/charges.ts';
import { onlyProne } from './traits/riders.ts';
import { relentlessBoar, sureFooted } from './traits/toughness.ts';

const goat = npc('Goat', {
  icon: 'horse',
  cr: 0,
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 10,
  hp: 4,
  speed: 40,
  modifiers: [1, 0, 0, -4, 0, -3],
  skills: { athletics: 3 },
  passivePerception: 10,
  traits: [charge('ram', 11, '1d4'), sureFooted],
  attacks: [natural('Ram', { toHit: 3, pv: 1, damage: '1d4+1', type: 'bludgeoning' })],
});

const mule = npc('Mule', {
  icon: 'horse',
  cr: 1 / 8,
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 10,
  hp: 11,
  speed: 40,
  modifiers: [2, 0, 1, -4, 0, -3],
  saves: { wis: 2 },
  skills: { endurance: 3 },
  passivePerception: 10,
  traits: [sureFooted],
  attacks: [natural('Hooves', { toHit: 2, pv: 1, damage: '1d4+2', type: 'bludgeoning' })],
});

const pig = npc('Pig', {
  icon: 'paw',
  cr: 1 / 8,
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 11,
  hp: 11,
  speed: 40,
  modifiers: [1, 0, 1, -4, 0, -2],
  saves: { con: 3 },
  passivePerception: 10,
  attacks: [natural('Slam', { toHit: 3, pv: 1, damage: '1d4+1', type: 'bludgeoning' })],
});

const wildBoar = variant(
  pig,
  'Wild Boar',
  { cr: 1 / 4, traits: [relentlessBoar, charge('tusk', 11, '1d6')] },
  { attacks: [natural('Tusk', { toHit: 3, pv: 1, damage: '1d6+1', type: 'slashing' })] },
);

const camel = npc('Camel', {
  icon: 'horse',
  cr: 1 / 4,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 15,
  speed: 50,
  modifiers: [3, -1, 2, -4, -1, -3],
  skills: { endurance: 6 },
  passivePerception: 9,
  attacks: [natural('Bite', { toHit: 5, pv: 1, damage: '1d4+3', type: 'bludgeoning' })],
});

const elk = npc('Elk', {
  icon: 'horse',
  cr: 1 / 4,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 10,
  hp: 13,
  speed: 50,
  modifiers: [3, 0, 1, -4, 0, -2],
  passivePerception: 10,
  traits: [charge('ram', 13, '2d6')],
  attacks: [
    natural('Ram', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' }),
    natural('Hooves', { toHit: 5, pv: 1, damage: '2d4+3', type: 'bludgeoning', riders: [onlyProne] }),
  ],
});

const horse = npc('Horse', {
  icon: 'horse',
  cr: 1 / 4,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 10,
  hp: 13,
  speed: 60,
  modifiers: [3, 0, 1, -4, 0, -2],
  passivePerception: 10,
  attacks: [natural('Hooves', { toHit: 5, pv: 1, damage: '2d4+3', type: 'bludgeoning' })],
});

const bull = npc('Bull', {
  icon: 'horse',
  cr: 1 / 2,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 11,
  hp: 15,
  armor: armor('Thick Hide', 1, 0),
  speed: 40,
  modifiers: [3, -1, 2, -4, 0, -2],
  passivePerception: 10,
  traits: [charge('ram', 13, '2d6', 'Bullrush')],
  attacks: [
    natural('Ram', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' }),
    natural('Hooves', { toHit: 5, pv: 1, damage: '2d4+3', type: 'bludgeoning', riders: [onlyProne] }),
  ],
});

const hippopotamus = npc('Hippopotamus', {
  icon: 'paw',
  cr: 2,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 13,
  hp: 37,
  armor: armor('Thick Hide', 2, 0),
  modes: { swim: 30 },
  modifiers: [4, -1, 2, -4, 0, -2],
  passivePerception: 10,
  attacks: [natural('Bite', { toHit: 6, pv: 2, damage: '2d10+4', type: 'piercing' })],
});

const rhinoceros = npc('Rhinoceros', {
  icon: 'paw',
  cr: 2,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 11,
  hp: 37,
  armor: armor('Thick Hide', 2, 0),
  speed: 40,
  modifiers: [5, -1, 2, -4, 1, -2],
  passivePerception: 11,
  traits: [charge('gore', 15, '2d8')],
  attacks: [natural('Gore', { toHit: 7, pv: 2, damage: '2d8+5', type: 'bludgeoning' })],
});

const elephant = npc('Elephant', {
  icon: 'paw',
  cr: 4,
  size: 'huge',
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 66,
  armor: armor('Thick Hide', 3, 0),
  speed: 40,
  modifiers: [6, -1, 3, -4, 0, -2],
  passivePerception: 10,
  traits: [tramplingCharge(16)],
  attacks: [
    natural('Gore', { toHit: 8, pv: 2, damage: '3d8+6', type: 'piercing' }),
    natural('Stomp', { toHit: 8, pv: 2, damage: '3d10+6', type: 'bludgeoning', riders: [onlyProne] }),
  ],
});

const moose = npc('Moose', {
  icon: 'horse',
  cr: 4,
  size: 'huge',
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 14,
  hp: 68,
  armor: armor('Thick Hide', 1, 0),
  speed: 50,
  modifiers: [5, 3, 3, -4, 1, -2],
  skills: { perception: 3 },
  passivePerception: 13,
  traits: [charge('ram', 15, '2d6')],
  attacks: [
    natural('Ram', { toHit: 7, pv: 2, damage: '2d6+5', type: 'bludgeoning' }),
    natural('Hooves', { toHit: 7, pv: 2, damage: '4d8+5', type: 'bludgeoning' }),
  ],
});

export const herdAnimals: Npc[] = [
  goat,
  mule,
  pig,
  wildBoar,
  camel,
  elk,
  horse,
  bull,
  hippopotamus,
  rhinoceros,
  elephant,
  moose,
];
