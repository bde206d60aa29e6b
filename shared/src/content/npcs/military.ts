import { AUTOMATIC, armor, melee, type Npc, npc, ranged } from './stat-block.ts';

const militaryRecruit = npc('Military Recruit', {
  icon: 'soldier',
  cr: 1 / 4,
  roles: ['fodder', 'ranged'],
  defense: 12,
  hp: 9,
  armor: armor('Modern Combat Armor', 3, 0, 'awkward'),
  speed: 20,
  modifiers: [1, 1, 0, 0, 0, 0],
  passivePerception: 10,
  attacks: [
    melee('Knife', { toHit: 3, pv: 1, range: [20, 60], damage: '1d4+1', type: 'slashing' }),
    ranged('9mm Semi-Auto Pistol', {
      toHit: 3,
      pv: 2,
      range: [100, 200],
      damage: '1d10+1',
      rounds: 21,
      reload: 'bonus',
      properties: ['semi-auto'],
    }),
  ],
});

const soldier = npc('Soldier', {
  icon: 'soldier',
  cr: 1,
  roles: ['fodder', 'ranged'],
  defense: 14,
  hp: 13,
  armor: armor('Modern Combat Armor', 3, 2, 'awkward'),
  speed: 20,
  modifiers: [2, 2, 2, 0, 0, 0],
  skills: { athletics: 4, vehicles: 4, endurance: 4 },
  passivePerception: 10,
  attacks: [
    melee('Knife', { toHit: 4, pv: 1, range: [20, 60], damage: '1d4+2', type: 'slashing' }),
    ranged('Assault Carbine', {
      toHit: 4,
      pv: 3,
      range: [800, 1600],
      damage: '1d12+2',
      rounds: 30,
      reload: 'bonus',
      ...AUTOMATIC,
    }),
  ],
});

export const military: Npc[] = [militaryRecruit, soldier];
