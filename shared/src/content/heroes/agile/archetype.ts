import type { Archetype } from '../../../engine/careers.ts';

export const agileHero: Archetype = {
  id: 'agile',
  name: 'Agile Hero',
  summary: 'Quick on the draw, and quicker on foot.',
  ability: 'dex',
  hitDie: 8,
  defendsWith: ['dex'],
  defenseBonus: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3],
  talents: {},
};
