import type { Id, StatBlock } from '../../../../model/index.ts';
import {
  melee,
  type NpcAttack,
  type NpcEntry,
  natural,
  npc,
  ranged,
  statBlockFrom,
  times,
} from '../../../npcs/stat-block.ts';
import { knocksDown } from '../../../npcs/traits/riders.ts';
import { packTactics } from '../../../npcs/traits/tactics.ts';
import { aggressive, bareBones, breathWeapon, nimbleEscape, regeneration, wingBuffet } from './traits.ts';

type Sample = Omit<NpcEntry, 'passivePerception'> & Pick<StatBlock, 'tier' | 'morale'>;

const sample = (name: string, entry: Sample): StatBlock & { icon: Id } =>
  statBlockFrom(npc(name, { type: 'monster', passivePerception: 10 + entry.modifiers[4], ...entry }));

const shortbow: NpcAttack = ranged('Shortbow', {
  toHit: 4,
  pv: 1,
  range: [80, 320],
  damage: '1d6+2',
  type: 'piercing',
});

const claws: NpcAttack = natural('Claws', { toHit: 7, pv: 2, damage: '2d6+4', type: 'slashing' });

export const creatures = [
  sample('Goblin', {
    icon: 'demon',
    cr: 0,
    tier: 'minion',
    morale: 'cowardly',
    size: 'small',
    roles: ['fodder', 'shadow'],
    defense: 13,
    hp: 7,
    modifiers: [-1, 2, 0, 0, 0, 0],
    traits: [nimbleEscape],
    attacks: [melee('Scimitar', { toHit: 4, pv: 1, damage: '1d6+2', type: 'slashing' }), shortbow],
  }),
  // The main book has a Wolf of its own.
  sample('Pack Wolf', {
    icon: 'paw',
    cr: 0,
    morale: 'trained',
    type: 'animal',
    roles: ['fodder', 'melee'],
    defense: 13,
    hp: 11,
    speed: 40,
    modifiers: [1, 2, 0, -3, 1, -3],
    traits: [packTactics],
    attacks: [natural('Bite', { toHit: 4, pv: 1, damage: '2d4+2', type: 'piercing', riders: [knocksDown(11)] })],
  }),
  sample('Skeleton', {
    icon: 'skull',
    cr: 1,
    morale: 'mindless',
    roles: ['fodder'],
    defense: 13,
    hp: 13,
    modifiers: [0, 2, 0, -2, -1, -2],
    traits: [bareBones],
    attacks: [melee('Shortsword', { toHit: 4, pv: 1, damage: '1d6+2', type: 'piercing' }), shortbow],
  }),
  sample('Orc', {
    icon: 'knuckles',
    cr: 2,
    morale: 'trained',
    roles: ['killer', 'melee'],
    defense: 13,
    hp: 15,
    modifiers: [3, 1, 0, -1, 0, -1],
    traits: [aggressive],
    attacks: [melee('Greataxe', { toHit: 5, pv: 2, damage: '1d12+3', type: 'slashing' })],
  }),
  sample('Troll', {
    icon: 'zombie',
    cr: 5,
    tier: 'elite',
    morale: 'fanatical',
    size: 'large',
    roles: ['hulk', 'melee'],
    defense: 15,
    hp: 84,
    modifiers: [4, 1, 0, -2, -1, -2],
    traits: [regeneration],
    multiattack: [times(2)],
    attacks: [claws],
  }),
  sample('Young Dragon', {
    icon: 'snake',
    cr: 7,
    tier: 'boss',
    morale: 'fanatical',
    size: 'large',
    roles: ['loner', 'melee'],
    defense: 18,
    hp: 178,
    speed: 40,
    modes: { fly: 80 },
    modifiers: [4, 0, 0, 3, 2, 3],
    traits: [breathWeapon, wingBuffet],
    multiattack: [[['bite'], ['claws'], ['claws']]],
    attacks: [
      natural('Tail', { toHit: 7, pv: 1, reach: 10, damage: '2d8+4', type: 'bludgeoning' }),
      natural('Bite', { toHit: 7, pv: 2, damage: '2d10+4', type: 'piercing' }),
      claws,
    ],
  }),
];
