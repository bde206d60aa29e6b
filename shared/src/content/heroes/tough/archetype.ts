import type { Archetype } from '../../../engine/careers.ts';

export const toughHero: Archetype = {
  id: 'tough',
  name: 'Tough Hero',
  summary: 'Takes the most punishment, and stays standing.',
  ability: 'con',
  hitDie: 12,
  defendsWith: ['con', 'dex'],
  defenseBonus: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4],
  talents: {},
};
