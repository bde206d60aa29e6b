import type { Archetype } from '../../../engine/careers.ts';
import { advantage } from '../../../engine/modifiers.ts';
import * as npcTactics from '../../npcs/traits/tactics.ts';
import { gainsGroundOnFoot } from '../common.ts';
import { talent } from '../define.ts';

const fastReflexes = talent('Fast Reflexes', 'Advantage on initiative.', { check: npcTactics.fastReflexes.check });

export const quickness = talent(
  'Quickness',
  'Dash or Disengage as a bonus action. Advantage to Gain Ground on foot by Athletics.',
  {
    quick: ['dash', 'disengage'],
    check: ({ self, ...check }) => gainsGroundOnFoot(self, check, 'athletics') && advantage(),
  },
);

export const agileHero: Archetype = {
  id: 'agile',
  name: 'Agile Hero',
  summary: 'Quick on the draw, and quicker on foot.',
  ability: 'dex',
  hitDie: 8,
  defendsWith: ['dex'],
  defenseBonus: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3],
  talents: { 1: [fastReflexes], 2: [quickness] },
};
