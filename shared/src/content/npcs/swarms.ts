import { type Npc, natural, npc } from './stat-block.ts';
import { waterBreathing } from './traits/mobility.ts';
import { keenHearing, keenSmell, nightvision } from './traits/senses.ts';
import { swarm, swarmVenom, thinsOut } from './traits/swarms.ts';
import { bloodFrenzy } from './traits/tactics.ts';

const bats = npc('Swarm of Bats', {
  icon: 'bird',
  cr: 1 / 4,
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 22,
  speed: 0,
  modes: { fly: 30 },
  modifiers: [-3, 2, 0, -4, 1, -3],
  passivePerception: 11,
  traits: [nightvision, keenHearing, swarm],
  attacks: [natural('Bites', { toHit: 4, pv: 0, reach: 0, damage: '2d4', type: 'piercing', riders: [thinsOut] })],
});

const vermin = npc('Swarm of Vermin', {
  icon: 'paw',
  cr: 1 / 4,
  type: 'animal',
  roles: ['fodder', 'hulk', 'melee'],
  defense: 10,
  hp: 24,
  modifiers: [-1, 0, -1, -4, 0, -4],
  passivePerception: 10,
  traits: [nightvision, keenSmell, swarm],
  attacks: [natural('Bites', { toHit: 2, pv: 0, reach: 0, damage: '2d6', type: 'piercing', riders: [thinsOut] })],
});

const crawlingInsects = npc('Swarm of Insects, Crawling', {
  icon: 'bug',
  cr: 1 / 2,
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 28,
  speed: 20,
  modes: { climb: 20 },
  modifiers: [-1, 2, -1, -5, 0, -5],
  passivePerception: 10,
  traits: [nightvision, swarm],
  attacks: [
    natural('Bites', {
      toHit: 4,
      pv: 0,
      reach: 0,
      damage: '2d4',
      type: 'piercing',
      riders: [thinsOut, swarmVenom('2d4')],
    }),
  ],
});

const flyingInsects = npc('Swarm of Insects, Flying', {
  icon: 'bug',
  cr: 1,
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 13,
  hp: 28,
  speed: 5,
  modes: { fly: 30 },
  modifiers: [-1, 3, -1, -5, 0, -5],
  passivePerception: 10,
  traits: [nightvision, swarm],
  attacks: [
    natural('Stings', {
      toHit: 5,
      pv: 0,
      reach: 0,
      damage: '1d4',
      type: 'piercing',
      riders: [thinsOut, swarmVenom('4d4')],
    }),
  ],
});

const piranha = npc('Swarm of Piranha', {
  icon: 'fish',
  cr: 2,
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 13,
  hp: 35,
  speed: 0,
  modes: { swim: 40 },
  modifiers: [-1, 3, -1, -4, -2, -4],
  passivePerception: 8,
  traits: [nightvision, bloodFrenzy, waterBreathing, swarm],
  attacks: [natural('Bites', { toHit: 5, pv: 1, reach: 0, damage: '6d6', type: 'piercing', riders: [thinsOut] })],
});

const snakes = npc('Swarm of Venomous Snakes', {
  icon: 'snake',
  cr: 2,
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 13,
  hp: 36,
  modes: { swim: 30 },
  modifiers: [-1, 3, 0, -5, 0, -4],
  passivePerception: 10,
  traits: [nightvision, swarm],
  attacks: [
    natural('Bites', {
      toHit: 5,
      pv: 1,
      reach: 0,
      damage: '2d4',
      type: 'piercing',
      riders: [thinsOut, swarmVenom('6d4')],
    }),
  ],
});

export const swarms: Npc[] = [bats, vermin, crawlingInsects, flyingInsects, piranha, snakes];
