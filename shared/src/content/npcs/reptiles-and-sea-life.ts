import { armor, type Npc, natural, npc } from './stat-block.ts';
import { holdsFast } from './traits/holds.ts';
import { holdBreath, inkCloud, waterBreathing } from './traits/mobility.ts';
import { poisons } from './traits/riders.ts';
import { keenHearing, nightvision, underwaterCamouflage } from './traits/senses.ts';
import { bloodFrenzy } from './traits/tactics.ts';

const venomousSnake = npc('Snake, Venomous', {
  icon: 'snake',
  cr: 1 / 8,
  size: 'tiny',
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 13,
  hp: 2,
  modes: { swim: 30 },
  modifiers: [-4, 3, 0, -5, 0, -4],
  passivePerception: 10,
  traits: [nightvision],
  attacks: [natural('Bite', { toHit: 5, pv: 1, damage: '1', type: 'piercing', riders: [poisons(10, '2d4')] })],
});

const alligator = npc('Alligator', {
  icon: 'snake',
  cr: 1 / 4,
  type: 'animal',
  roles: ['melee', 'support', 'tank'],
  defense: 13,
  hp: 11,
  speed: 20,
  modes: { swim: 30 },
  modifiers: [2, 0, 1, -4, 0, -3],
  saves: { str: 4, con: 3 },
  skills: { stealth: 2 },
  passivePerception: 10,
  traits: [holdBreath(15)],
  attacks: [natural('Bite', { toHit: 4, pv: 2, damage: '1d6+2', type: 'piercing', riders: [holdsFast()] })],
});

const constrictor = npc('Snake, Constrictor', {
  icon: 'snake',
  cr: 1 / 4,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'melee', 'support'],
  defense: 12,
  hp: 13,
  modes: { swim: 30 },
  modifiers: [2, 2, 1, -5, 0, -4],
  passivePerception: 10,
  traits: [nightvision],
  attacks: [
    natural('Bite', { toHit: 4, pv: 0, damage: '1d6+2', type: 'piercing' }),
    natural('Constrict', { toHit: 4, pv: 1, damage: '1d8+2', type: 'bludgeoning', riders: [holdsFast()] }),
  ],
});

const giantOctopus = npc('Octopus, Giant', {
  icon: 'fish',
  cr: 1,
  size: 'large',
  type: 'animal',
  roles: ['hulk', 'melee', 'support'],
  defense: 11,
  hp: 52,
  speed: 10,
  modes: { swim: 60 },
  modifiers: [3, 1, 1, -3, 0, -3],
  skills: { perception: 4, stealth: 5 },
  passivePerception: 14,
  traits: [nightvision, holdBreath(60), underwaterCamouflage, waterBreathing, inkCloud],
  attacks: [
    natural('Tentacles', { toHit: 5, pv: 1, reach: 15, damage: '2d6+3', type: 'bludgeoning', riders: [holdsFast()] }),
  ],
});

const shark = npc('Shark', {
  icon: 'fish',
  cr: 2,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 45,
  speed: 0,
  modes: { swim: 40 },
  modifiers: [4, 1, 2, -5, 0, -3],
  skills: { perception: 2 },
  passivePerception: 12,
  traits: [nightvision, bloodFrenzy, waterBreathing],
  attacks: [natural('Bite', { toHit: 6, pv: 2, damage: '2d8+4', type: 'piercing' })],
});

const giantConstrictor = npc('Snake, Giant Constrictor', {
  icon: 'snake',
  cr: 2,
  size: 'huge',
  type: 'animal',
  roles: ['hulk', 'melee', 'support'],
  defense: 12,
  hp: 60,
  modes: { swim: 30 },
  modifiers: [4, 2, 1, -5, 0, -4],
  skills: { athletics: 6, perception: 2 },
  passivePerception: 12,
  traits: [nightvision],
  attacks: [
    natural('Bite', { toHit: 6, pv: 1, reach: 10, damage: '2d6+4', type: 'piercing' }),
    natural('Constrict', { toHit: 6, pv: 2, damage: '2d8+4', type: 'bludgeoning', riders: [holdsFast()] }),
  ],
});

const killerWhale = npc('Killer Whale', {
  icon: 'fish',
  cr: 4,
  size: 'huge',
  type: 'animal',
  roles: ['hulk', 'melee'],
  defense: 12,
  hp: 82,
  armor: armor('Thick Blubber', 3, 0),
  speed: 0,
  modes: { swim: 60 },
  modifiers: [4, 0, 1, -4, 1, -2],
  skills: { perception: 3 },
  passivePerception: 13,
  traits: [nightvision, holdBreath(30), keenHearing],
  attacks: [natural('Bite', { toHit: 6, pv: 2, damage: '5d6+4', type: 'piercing' })],
});

export const reptilesAndSeaLife: Npc[] = [
  venomousSnake,
  alligator,
  constrictor,
  giantOctopus,
  shark,
  giantConstrictor,
  killerWhale,
];
