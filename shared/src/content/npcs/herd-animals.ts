import { armor, type Npc, natural, npc } from './stat-block.ts';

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
  attacks: [
    natural('Gore', { toHit: 8, pv: 2, damage: '3d8+6', type: 'piercing' }),
    natural('Stomp', { toHit: 8, pv: 2, damage: '3d10+6', type: 'bludgeoning' }),
  ],
});

export const herdAnimals: Npc[] = [horse, elephant];
