import type { ReadyHero } from '../../engine/world.ts';

const THIRD_LEVEL = { is: 'hero', level: 3, speed: 30, expertise: [], features: [] } satisfies Partial<
  ReadyHero['sheet']
>;

/** Heroes to play at once. Each carries a grenade, and something for close quarters. */
export const readyHeroes: ReadyHero[] = [
  {
    id: 'mara-voss',
    name: 'Mara Voss',
    sheet: {
      ...THIRD_LEVEL,
      concept: 'Detective with a steady hand',
      scores: { str: 10, dex: 16, con: 14, int: 12, wis: 15, cha: 10 },
      maxHp: 24,
      defense: 14,
      hitDie: 8,
      saves: ['dex', 'wis'],
      skills: ['insight', 'investigation', 'perception', 'stealth'],
      equipment: ['basic', 'advanced'],
      armor: 'light-ballistic-vest',
    },
    holding: ['9mm-pistol'],
    carrying: ['knife', 'fragmentation-grenade', 'smoke-grenade'],
  },
  {
    id: 'jun-okada',
    name: 'Jun Okada',
    sheet: {
      ...THIRD_LEVEL,
      concept: 'Thief with a very large pistol',
      scores: { str: 10, dex: 17, con: 12, int: 14, wis: 10, cha: 13 },
      maxHp: 21,
      defense: 15,
      hitDie: 8,
      saves: ['dex', 'int'],
      skills: ['acrobatics', 'security', 'sleight-of-hand', 'stealth'],
      equipment: ['basic', 'advanced'],
      armor: 'leather-jacket',
    },
    holding: ['hand-cannon'],
    carrying: ['dagger', 'fragmentation-grenade', 'flashbang-grenade'],
  },
  {
    id: 'tobias-kerr',
    name: 'Tobias Kerr',
    sheet: {
      ...THIRD_LEVEL,
      concept: 'Ex-soldier, first through the door',
      scores: { str: 16, dex: 14, con: 16, int: 8, wis: 12, cha: 10 },
      maxHp: 35,
      defense: 15,
      hitDie: 12,
      saves: ['str', 'con'],
      skills: ['athletics', 'endurance', 'intimidation', 'survival'],
      equipment: ['basic', 'advanced', 'military'],
      armor: 'medium-ballistic-vest',
    },
    holding: ['assault-carbine'],
    carrying: ['machete', 'fragmentation-grenade', 'fragmentation-grenade'],
  },
  {
    id: 'ines-rocha',
    name: 'Ines Rocha',
    sheet: {
      ...THIRD_LEVEL,
      concept: 'Paramedic and getaway driver',
      scores: { str: 10, dex: 15, con: 14, int: 16, wis: 12, cha: 10 },
      maxHp: 20,
      defense: 13,
      hitDie: 6,
      saves: ['int', 'wis'],
      skills: ['mechanics', 'medicine', 'streetwise', 'vehicles'],
      equipment: ['basic', 'advanced'],
      armor: 'light-ballistic-vest',
    },
    holding: ['pump-shotgun'],
    carrying: ['taser', 'first-aid-kit', 'fragmentation-grenade'],
  },
];
