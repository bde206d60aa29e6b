import { type Npc, natural, npc } from './stat-block.ts';

const bouncer = npc('Bouncer', {
  icon: 'fist',
  cr: 1 / 4,
  roles: ['melee', 'tank'],
  defense: 16,
  hp: 15,
  modifiers: [2, 0, 3, 0, 1, 1],
  skills: { athletics: 6, insight: 3, intimidation: 3 },
  passivePerception: 11,
  attacks: [natural('Unarmed Strike', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning' })],
});

const civilian = npc('Civilian', {
  icon: 'person',
  cr: 0,
  roles: ['fodder', 'melee'],
  defense: 10,
  hp: 4,
  modifiers: [0, 0, 0, 0, 0, 0],
  passivePerception: 10,
  attacks: [natural('Unarmed Strike', { toHit: 2, pv: 1, damage: '1d4', type: 'bludgeoning' })],
});

export const people: Npc[] = [bouncer, civilian];
