import { melee, type Npc, npc, ranged, times, variant } from './stat-block.ts';
import { blindingDarkness, descentIntoMadness } from './traits/hexes.ts';
import { orders } from './traits/leadership.ts';
import { passesThrough, terrify } from './traits/riders.ts';
import { bonusAttackAfter } from './traits/routines.ts';
import { nightvision } from './traits/senses.ts';
import { fanatic, trueBeliever } from './traits/tactics.ts';

const cultInitiate = npc('Cult Initiate', {
  icon: 'cultist',
  cr: 1 / 8,
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 9,
  modifiers: [1, 1, 0, 0, -2, -1],
  skills: { streetwise: 0 },
  passivePerception: 8,
  traits: [fanatic],
  attacks: [melee('Ritual Dagger', { toHit: 3, pv: 2, damage: '1d4+1', type: 'piercing' })],
});

const mystic = variant(
  cultInitiate,
  'Mystic',
  {
    cr: 1 / 4,
    modifiers: [1, 1, 0, 2, -2, -1],
    traits: [nightvision],
    attacks: [
      ranged('Dark Energy', { toHit: 4, pv: 0, range: [60], damage: '2d6', type: 'cold', riders: [passesThrough] }),
    ],
  },
  { roles: ['fodder', 'killer', 'ranged'] },
);

const cultist = npc('Cultist', {
  icon: 'cultist',
  cr: 1 / 2,
  roles: ['melee', 'support'],
  defense: 13,
  hp: 22,
  modifiers: [2, 1, 1, 1, -1, 2],
  skills: { deception: 4, streetwise: 1 },
  passivePerception: 9,
  traits: [fanatic, terrify, bonusAttackAfter(1)],
  multiattack: [times(2)],
  attacks: [melee('Ritual Dagger', { toHit: 4, pv: 2, damage: '1d4+2', type: 'piercing' })],
});

const arcanist = variant(
  cultist,
  'Arcanist',
  {
    cr: 1,
    modifiers: [2, 1, 1, 2, -1, 2],
    traits: [nightvision],
    attacks: [
      ranged('Dark Energy', { toHit: 4, pv: 0, range: [60], damage: '2d6', type: 'cold', riders: [passesThrough] }),
    ],
  },
  { roles: ['killer', 'ranged', 'support'] },
);

const cultLeader = npc('Cult Leader', {
  icon: 'cultist',
  cr: 3,
  roles: ['leader', 'melee'],
  defense: 16,
  hp: 55,
  modifiers: [1, 2, 1, 2, 0, 3],
  saves: { wis: 2 },
  skills: { deception: 7, persuasion: 5, streetwise: 2 },
  passivePerception: 10,
  traits: [fanatic, orders, trueBeliever, bonusAttackAfter(2)],
  multiattack: [times(3)],
  attacks: [melee('Ritual Dagger', { toHit: 4, pv: 2, damage: '1d4+5', type: 'piercing' })],
});

const magos = variant(
  cultLeader,
  'Magos',
  {
    cr: 4,
    modifiers: [1, 2, 1, 3, 0, 3],
    traits: [nightvision, blindingDarkness, descentIntoMadness],
    attacks: [
      ranged('Dark Energy', { toHit: 5, pv: 0, range: [60], damage: '2d6+3', type: 'cold', riders: [passesThrough] }),
    ],
  },
  { roles: ['killer', 'leader', 'ranged', 'support'] },
);

export const cultists: Npc[] = [cultInitiate, mystic, cultist, arcanist, cultLeader, magos];
