import { melee, type Npc, natural, npc, variant } from './stat-block.ts';
import { shurikenStorm } from './traits/barrages.ts';
import { firstCut, technique } from './traits/martial-arts.ts';
import { parkour } from './traits/mobility.ts';
import { sickens } from './traits/riders.ts';
import { bonusAttackAfter, quickness } from './traits/routines.ts';
import { vanish } from './traits/senses.ts';
import { oakAndIron } from './traits/tactics.ts';
import { evasion, hardcore } from './traits/toughness.ts';

const ninja = npc('Ninja', {
  icon: 'ninja',
  cr: 1 / 4,
  roles: ['fodder', 'killer', 'shadow'],
  defense: 15,
  hp: 9,
  modifiers: [0, 2, 0, 0, 2, 0],
  skills: { athletics: 2, acrobatics: 6, deception: 2, stealth: 6 },
  passivePerception: 12,
  traits: [parkour, vanish, shurikenStorm],
  attacks: [melee('Poisoned Dagger', { toHit: 4, pv: 2, damage: '1d4+2', type: 'piercing', riders: [sickens(12)] })],
});

const swordInitiate = npc('Sword Initiate', {
  icon: 'ninja',
  cr: 1,
  roles: ['fodder', 'killer', 'melee'],
  defense: 14,
  hp: 22,
  modifiers: [1, 3, 0, 1, 1, 0],
  skills: { acrobatics: 5, perception: 3 },
  passivePerception: 13,
  traits: [oakAndIron, parkour, quickness, bonusAttackAfter(1)],
  multiattack: [[['sword'], ['unarmed-strike']]],
  attacks: [
    melee('Sword', { toHit: 5, pv: 1, damage: '1d8+3', versatileDamage: '1d10+3', type: 'slashing' }),
    natural('Unarmed Strike', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' }),
  ],
});

const lackey = variant(swordInitiate, 'Lackey', {
  skills: { intimidation: 2, security: 3, stealth: 5, streetwise: 3 },
});

const swordExpert = npc('Sword Expert', {
  icon: 'ninja',
  cr: 3,
  roles: ['killer', 'loner', 'melee'],
  defense: 15,
  hp: 44,
  modifiers: [2, 4, 1, 1, 3, 1],
  skills: { acrobatics: 6, athletics: 4, endurance: 3, perception: 5 },
  passivePerception: 15,
  traits: [oakAndIron, parkour, quickness, bonusAttackAfter(2)],
  multiattack: [[['sword'], ['sword'], ['unarmed-strike']]],
  attacks: [
    melee('Sword', {
      toHit: 6,
      pv: 1,
      damage: '1d8+4',
      versatileDamage: '1d10+4',
      type: 'slashing',
      riders: [firstCut('1d6')],
    }),
    natural('Unarmed Strike', { toHit: 6, pv: 1, damage: '1d6+4', type: 'bludgeoning' }),
  ],
});

const cutThroat = variant(swordExpert, 'Cut-Throat', {
  skills: { intimidation: 5, security: 3, stealth: 6, streetwise: 5 },
});

const swordMaster = npc('Sword Master', {
  icon: 'ninja',
  cr: 9,
  roles: ['loner', 'melee'],
  defense: 19,
  hp: 130,
  modifiers: [2, 5, 2, 4, 5, 3],
  saves: { str: 6, dex: 9, con: 6, int: 8, wis: 9 },
  skills: { acrobatics: 9, athletics: 6, endurance: 6, perception: 9 },
  passivePerception: 19,
  traits: [evasion, oakAndIron, parkour, quickness, hardcore(15), bonusAttackAfter(2)],
  multiattack: [[['sword'], ['sword'], ['unarmed-strike'], ['unarmed-strike']]],
  attacks: [
    melee('Sword', {
      toHit: 9,
      pv: 1,
      damage: '1d8+5',
      versatileDamage: '1d10+5',
      type: 'slashing',
      riders: [firstCut('3d6')],
    }),
    natural('Unarmed Strike', { toHit: 9, pv: 1, damage: '1d6+5', type: 'bludgeoning', riders: [technique] }),
  ],
});

const crimeBoss = variant(swordMaster, 'Crime Boss', {
  roles: ['shadow'],
  skills: { intimidation: 11, security: 8, stealth: 9, streetwise: 9 },
});

export const martialArtists: Npc[] = [ninja, swordInitiate, lackey, swordExpert, cutThroat, swordMaster, crimeBoss];
