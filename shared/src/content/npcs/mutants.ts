import { type Npc, natural, npc, ranged } from './stat-block.ts';
import { knocksBack } from './traits/riders.ts';
import { fearOfFire, sewerCreature } from './traits/toughness.ts';

const sewerMutant = npc('Sewer Mutant', {
  icon: 'zombie',
  cr: 1 / 2,
  roles: ['fodder'],
  defense: 12,
  hp: 26,
  modes: { climb: 30 },
  modifiers: [2, 2, 2, -2, -1, -2],
  skills: { perception: 1, stealth: 4 },
  passivePerception: 11,
  traits: [fearOfFire, sewerCreature],
  attacks: [
    natural('Claws', { toHit: 4, pv: 1, damage: '2d6+2', type: 'slashing' }),
    ranged('Spit Acid', { toHit: 4, pv: 1, range: [20, 40], damage: '2d4+2', type: 'acid', natural: true }),
  ],
});

const superMutant = npc('Super Mutant', {
  icon: 'fist',
  cr: 2,
  roles: ['hulk', 'melee'],
  defense: 11,
  hp: 57,
  modifiers: [7, -2, 5, -2, -1, -2],
  passivePerception: 9,
  attacks: [natural('Huge Fists', { toHit: 7, pv: 2, damage: '1d8+7', type: 'bludgeoning', riders: [knocksBack] })],
});

export const mutants: Npc[] = [sewerMutant, superMutant];
