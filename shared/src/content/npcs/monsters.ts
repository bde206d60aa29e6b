import { melee, type Npc, natural, npc, ranged, times } from './stat-block.ts';
import { smellOfDeath } from './traits/hexes.ts';
import { sideStep } from './traits/mobility.ts';
import { shapechanger, supernaturalToughness } from './traits/monstrosities.ts';
import {
  blasphemousWord,
  blindingDust,
  dreadfulGlare,
  GLARE,
  mummysCurse,
  plagueOfBoils,
  plagueOfInsects,
  reactive,
  reactiveWhirlwind,
  whirlwindOfSand,
} from './traits/mummies.ts';
import { lycanthropy } from './traits/riders.ts';
import { bonusAttackAfter } from './traits/routines.ts';
import { falseAppearance, keenHearingAndSmell, nightvision } from './traits/senses.ts';
import { creatureOfStone, flammable, hardcore, undeadNature } from './traits/toughness.ts';
import { emptyBones } from './traits/undeath.ts';
import { regeneration } from './traits/vampirism.ts';

const skeleton = npc('Reanimated Skeleton', {
  icon: 'skull',
  cr: 1 / 4,
  type: 'monster',
  roles: ['fodder'],
  defense: 13,
  hp: 13,
  modifiers: [0, 2, 2, -2, -1, -3],
  passivePerception: 9,
  traits: [nightvision, emptyBones, undeadNature],
  attacks: [
    melee('Rapier', { toHit: 4, pv: 1, damage: '1d8+2', type: 'piercing' }),
    ranged('Bow', { toHit: 4, pv: 1, range: [200, 800], damage: '1d8+2', type: 'piercing' }),
  ],
});

const ghoul = npc('Ghoul', {
  icon: 'zombie',
  cr: 1 / 2,
  type: 'monster',
  roles: ['melee', 'support'],
  defense: 13,
  hp: 22,
  modes: { climb: 30 },
  modifiers: [2, 1, 1, -3, 0, -2],
  passivePerception: 10,
  traits: [nightvision, smellOfDeath, undeadNature],
  attacks: [natural('Bite', { toHit: 4, pv: 1, damage: '2d6+2', type: 'piercing' })],
});

const gargoyle = npc('Gargoyle', {
  icon: 'demon',
  cr: 2,
  type: 'monster',
  roles: ['melee', 'shadow', 'tank'],
  defense: 15,
  hp: 52,
  modes: { fly: 60 },
  modifiers: [2, 0, 3, -2, 0, -2],
  passivePerception: 10,
  traits: [nightvision, creatureOfStone, falseAppearance, bonusAttackAfter(1)],
  multiattack: [[['bite'], ['claws']]],
  attacks: [
    natural('Bite', { toHit: 4, pv: 1, damage: '1d6+2', type: 'piercing' }),
    natural('Claws', { toHit: 4, pv: 1, damage: '1d6+2', type: 'slashing' }),
  ],
});

const mummy = npc('Mummy', {
  icon: 'skull',
  cr: 3,
  type: 'monster',
  roles: ['hulk', 'melee', 'support'],
  defense: 11,
  hp: 58,
  speed: 20,
  modifiers: [3, -1, 2, -2, 0, 1],
  saves: { wis: 2 },
  passivePerception: 10,
  traits: [nightvision, flammable(), sideStep(5), undeadNature, dreadfulGlare(11), bonusAttackAfter(1)],
  multiattack: [[[GLARE], ['any']]],
  attacks: [
    natural('Cursed Fist', { toHit: 5, pv: 1, damage: '2d6+3', type: 'bludgeoning', riders: [mummysCurse(12, '3d6')] }),
  ],
});

const werewolf = npc('Werewolf', {
  icon: 'paw',
  cr: 6,
  type: 'monster',
  roles: ['loner', 'melee', 'tank'],
  defense: 15,
  hp: 45,
  speed: 50,
  modifiers: [5, 2, 3, 0, 2, 0],
  skills: { perception: 6 },
  passivePerception: 16,
  traits: [nightvision, shapechanger, keenHearingAndSmell, regeneration(10), supernaturalToughness],
  multiattack: [times(2)],
  attacks: [
    natural('Bite', { toHit: 8, pv: 1, damage: '2d6+5', type: 'piercing', riders: [lycanthropy] }),
    natural('Claws', { toHit: 8, pv: 1, damage: '2d8+5', type: 'slashing' }),
    natural('Unarmed Strike', { toHit: 8, pv: 1, damage: '1d4+5', type: 'bludgeoning' }),
  ],
});

const mummyLord = npc('Mummy Lord', {
  icon: 'skull',
  cr: 10,
  type: 'monster',
  roles: ['loner', 'melee', 'support'],
  defense: 17,
  hp: 137,
  speed: 20,
  modifiers: [5, 0, 3, 0, 4, 3],
  saves: { con: 7, int: 4, wis: 8, cha: 7 },
  passivePerception: 14,
  traits: [
    nightvision,
    flammable(10),
    reactive,
    undeadNature,
    hardcore(15),
    dreadfulGlare(16),
    plagueOfBoils,
    plagueOfInsects,
    whirlwindOfSand,
    blindingDust,
    blasphemousWord,
    reactiveWhirlwind,
    bonusAttackAfter(1),
  ],
  multiattack: [[[GLARE], ['any']]],
  attacks: [
    natural('Cursed Fist', { toHit: 9, pv: 1, damage: '3d6+5', type: 'bludgeoning', riders: [mummysCurse(16, '6d6')] }),
  ],
});

export const monsters: Npc[] = [skeleton, ghoul, gargoyle, mummy, werewolf, mummyLord];
