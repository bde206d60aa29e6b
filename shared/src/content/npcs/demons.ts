import { armor, melee, type Npc, natural, npc, ranged } from './stat-block.ts';
import { conjureFlames, fireBreath } from './traits/barrages.ts';
import { combust } from './traits/blasts.ts';
import { sideStep } from './traits/mobility.ts';
import { plus, sickens } from './traits/riders.ts';
import { bonusAttackAfter } from './traits/routines.ts';
import { bornInFlames, hardcore } from './traits/toughness.ts';

const minorDemon = npc('Demon, Minor', {
  icon: 'demon',
  cr: 1,
  size: 'small',
  type: 'monster',
  roles: ['fodder'],
  defense: 15,
  hp: 22,
  modes: { fly: 60 },
  modifiers: [-1, 2, 1, -1, -1, -2],
  saves: { con: 3 },
  passivePerception: 9,
  traits: [bornInFlames],
  attacks: [
    natural('Claws', { toHit: 4, pv: 1, damage: '1d6+2', type: 'slashing', riders: [plus('1d10', 'fire')] }),
    ranged('Hellfire', { toHit: 4, pv: 1, range: [60], damage: '2d6+2', type: 'fire', natural: true }),
  ],
});

const lesserDemon = npc('Demon, Lesser', {
  icon: 'demon',
  cr: 3,
  type: 'monster',
  roles: ['fodder', 'melee'],
  defense: 16,
  hp: 52,
  modes: { climb: 30 },
  modifiers: [3, 1, 2, 0, 0, -1],
  saves: { dex: 3, con: 4, wis: 2 },
  passivePerception: 10,
  traits: [bornInFlames, combust({ radius: 10, dc: 12, dice: '4d6', pv: 4 }), bonusAttackAfter(1)],
  multiattack: [[['claws'], ['bite']]],
  attacks: [
    natural('Claws', { toHit: 5, pv: 1, damage: '2d6+3', type: 'slashing' }),
    natural('Bite', { toHit: 5, pv: 1, damage: '1d8+3', type: 'slashing', riders: [plus('1d10', 'fire')] }),
  ],
});

const majorDemon = npc('Demon, Major', {
  icon: 'demon',
  cr: 7,
  size: 'large',
  type: 'monster',
  roles: ['loner', 'melee'],
  defense: 17,
  hp: 102,
  speed: 40,
  modes: { fly: 40 },
  modifiers: [5, 0, 3, 3, 2, 4],
  saves: { dex: 3, con: 6, wis: 5, cha: 7 },
  passivePerception: 12,
  traits: [
    bornInFlames,
    combust({ radius: 20, dc: 14, dice: '8d6', pv: 4 }),
    sideStep(10),
    fireBreath,
    bonusAttackAfter(2),
  ],
  multiattack: [[['claw'], ['claw'], ['bite']]],
  attacks: [
    natural('Claw', { toHit: 8, pv: 2, damage: '1d12+5', type: 'slashing' }),
    natural('Bite', { toHit: 8, pv: 2, damage: '2d8+5', type: 'slashing', riders: [plus('2d10', 'fire')] }),
  ],
});

const greaterDemon = npc('Demon, Greater', {
  icon: 'demon',
  cr: 13,
  size: 'huge',
  type: 'monster',
  roles: ['loner', 'melee'],
  defense: 18,
  hp: 172,
  armor: armor('Demon Plate', 3, 5),
  speed: 40,
  modes: { fly: 90 },
  modifiers: [7, 0, 5, 4, 3, 6],
  saves: { dex: 5, con: 10, int: 9, wis: 8, cha: 11 },
  passivePerception: 13,
  traits: [
    bornInFlames,
    combust({ radius: 30, dc: 18, dice: '20d6', pv: 5 }),
    sideStep(10),
    hardcore(20),
    conjureFlames,
    bonusAttackAfter(2),
  ],
  multiattack: [[['demon-sword', 'claw'], ['claw'], ['bite']]],
  attacks: [
    melee('Demon Sword', {
      toHit: 12,
      pv: 4,
      reach: 15,
      damage: '2d12+7',
      type: 'slashing',
      riders: [plus('3d10', 'fire')],
    }),
    natural('Claw', { toHit: 12, pv: 3, reach: 10, damage: '2d8+7', type: 'slashing' }),
    natural('Bite', { toHit: 12, pv: 3, damage: '2d10+7', type: 'slashing', riders: [sickens(19)] }),
  ],
});

export const demons: Npc[] = [minorDemon, lesserDemon, majorDemon, greaterDemon];
