import { armor, type Npc, natural, npc, ranged, times, variant } from './stat-block.ts';
import { pounce } from './traits/charges.ts';
import { knocksDown } from './traits/riders.ts';
import { bonusAttackAfter } from './traits/routines.ts';
import { keenHearingAndSmell, keenSmell, nightvision } from './traits/senses.ts';
import { packTactics } from './traits/tactics.ts';

const wolf = npc('Wolf', {
  icon: 'paw',
  cr: 1 / 4,
  size: 'large',
  type: 'animal',
  roles: ['killer', 'melee', 'fodder'],
  defense: 13,
  hp: 11,
  speed: 40,
  modifiers: [1, 2, 1, -4, 1, -2],
  skills: { perception: 3, stealth: 4 },
  passivePerception: 13,
  traits: [keenHearingAndSmell, packTactics],
  attacks: [natural('Bite', { toHit: 4, pv: 1, damage: '2d4+2', type: 'piercing', riders: [knocksDown(11)] })],
});

const ape = npc('Ape', {
  icon: 'paw',
  cr: 1 / 2,
  type: 'animal',
  roles: ['fodder'],
  defense: 12,
  hp: 19,
  modes: { climb: 30 },
  modifiers: [3, 2, 2, -2, 1, -2],
  skills: { athletics: 5, perception: 3 },
  passivePerception: 13,
  traits: [bonusAttackAfter(1)],
  multiattack: [times(2)],
  attacks: [
    natural('Fist', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' }),
    ranged('Rock', { toHit: 5, pv: 1, range: [25, 50], damage: '1d6+3', type: 'bludgeoning', natural: true }),
  ],
});

const blackBear = npc('Bear, Black', {
  icon: 'paw',
  cr: 1 / 2,
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 11,
  hp: 19,
  speed: 40,
  modes: { climb: 30 },
  modifiers: [2, 0, 2, -4, 1, -2],
  skills: { endurance: 4, perception: 3 },
  passivePerception: 13,
  traits: [keenSmell, bonusAttackAfter(1)],
  multiattack: [[['bite'], ['claws']]],
  attacks: [
    natural('Bite', { toHit: 4, pv: 1, damage: '1d6+2', type: 'piercing' }),
    natural('Claws', { toHit: 4, pv: 1, damage: '2d4+2', type: 'slashing' }),
  ],
});

const greatCat = npc('Great Cat', {
  icon: 'paw',
  cr: 1,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 37,
  speed: 50,
  modes: { climb: 40 },
  modifiers: [3, 2, 2, -4, 1, -1],
  skills: { acrobatics: 4, perception: 3, stealth: 6 },
  passivePerception: 13,
  traits: [nightvision, keenSmell, pounce('claw', 13)],
  attacks: [
    natural('Bite', { toHit: 5, pv: 1, damage: '1d10+3', type: 'piercing' }),
    natural('Claw', { toHit: 5, pv: 1, damage: '1d8+3', type: 'slashing' }),
  ],
});

const lion = variant(greatCat, 'Lion', {
  roles: ['killer'],
  hp: 26,
  modes: undefined,
  modifiers: [3, 2, 1, -4, 1, -1],
  traits: [packTactics],
});

const brownBear = npc('Bear, Brown', {
  icon: 'paw',
  cr: 2,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 11,
  hp: 30,
  armor: armor('Thick Hide', 1, 0),
  speed: 40,
  modes: { climb: 30 },
  modifiers: [4, 0, 2, -4, 1, -2],
  saves: { con: 4 },
  skills: { endurance: 4, perception: 3 },
  passivePerception: 13,
  traits: [keenSmell, bonusAttackAfter(1)],
  multiattack: [[['bite'], ['claws']]],
  attacks: [
    natural('Bite', { toHit: 6, pv: 1, damage: '1d8+4', type: 'piercing' }),
    natural('Claws', { toHit: 6, pv: 1, damage: '2d6+4', type: 'slashing' }),
  ],
});

const polarBear = variant(brownBear, 'Polar Bear', { modes: { swim: 30 } });

export const predators: Npc[] = [wolf, ape, blackBear, greatCat, lion, brownBear, polarBear];
