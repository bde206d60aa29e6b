import { spear } from './arms.ts';
import { armor, melee, type Npc, npc, ranged, times, variant } from './stat-block.ts';
import { chosen, command } from './traits/leadership.ts';
import { poisons } from './traits/riders.ts';
import { recklessAttack } from './traits/tactics.ts';

const ancientWarrior = npc('Ancient Warrior', {
  icon: 'person',
  cr: 1 / 8,
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 11,
  modifiers: [1, 0, 1, -1, 1, -1],
  skills: { survival: 5 },
  passivePerception: 11,
  attacks: [
    melee('Spear', { toHit: 3, pv: 2, range: [20, 60], damage: '1d8+1', versatileDamage: '1d10+1', type: 'piercing' }),
  ],
});

const ancientHunter = npc('Ancient Hunter', {
  icon: 'person',
  cr: 1 / 2,
  roles: ['fodder', 'ranged'],
  defense: 13,
  hp: 22,
  modifiers: [1, 2, 1, -1, 2, -1],
  skills: { perception: 4, stealth: 4, survival: 6 },
  passivePerception: 14,
  attacks: [
    spear(3, 1),
    ranged('Blowgun', {
      toHit: 4,
      pv: 0,
      range: [30, 60],
      damage: '3',
      type: 'piercing',
      riders: [poisons(12, '2d10')],
    }),
  ],
});

const archerAncientHunter = variant(ancientHunter, 'Ancient Hunter: Archer', {
  attacks: [
    ranged('Bow', {
      toHit: 4,
      pv: 1,
      range: [250, 750],
      damage: '1d8+2',
      type: 'piercing',
      riders: [poisons(12, '1d10')],
    }),
  ],
});

const barbarianWarrior = npc('Barbarian Warrior', {
  icon: 'fist',
  cr: 1,
  roles: ['hulk', 'melee'],
  defense: 11,
  hp: 30,
  armor: armor('Hides', 1, 2),
  modifiers: [2, 1, 3, -1, 1, -1],
  skills: { athletics: 4, endurance: 5, survival: 3 },
  passivePerception: 11,
  traits: [recklessAttack],
  attacks: [melee('Sword', { toHit: 4, pv: 1, damage: '2d6+2', type: 'slashing' })],
});

const ancientShaman = npc('Ancient Shaman', {
  icon: 'cultist',
  cr: 1,
  roles: ['leader', 'melee'],
  defense: 13,
  hp: 27,
  modifiers: [2, 2, 1, 1, 3, 2],
  saves: { wis: 5, cha: 4 },
  skills: { perception: 5, persuasion: 4, stealth: 4, survival: 7 },
  passivePerception: 15,
  traits: [command],
  attacks: [spear(4, 2)],
});

const ancientChampion = npc('Ancient Champion', {
  icon: 'person',
  cr: 2,
  roles: ['leader'],
  defense: 13,
  hp: 39,
  armor: armor('Hides', 1, 2),
  modifiers: [3, 3, 2, 0, 2, 1],
  saves: { str: 5, con: 4 },
  skills: { intimidation: 3, perception: 4, stealth: 5, survival: 6 },
  passivePerception: 14,
  traits: [chosen],
  multiattack: [times(2, 'melee')],
  attacks: [
    spear(5, 3),
    ranged('Blowgun', {
      toHit: 5,
      pv: 0,
      range: [30, 60],
      damage: '4',
      type: 'piercing',
      riders: [poisons(12, '3d10')],
    }),
  ],
});

const archerAncientChampion = variant(ancientChampion, 'Ancient Champion: Archer', {
  attacks: [
    ranged('Bow', {
      toHit: 5,
      pv: 1,
      range: [250, 750],
      damage: '1d8+3',
      type: 'piercing',
      riders: [poisons(12, '2d10')],
    }),
  ],
});

export const ancients: Npc[] = [
  ancientWarrior,
  ancientHunter,
  archerAncientHunter,
  barbarianWarrior,
  ancientShaman,
  ancientChampion,
  archerAncientChampion,
];
