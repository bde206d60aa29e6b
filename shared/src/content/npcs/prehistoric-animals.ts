import { armor, type Npc, natural, npc } from './stat-block.ts';
import { pounce, tramplingCharge } from './traits/charges.ts';
import { holdsFast } from './traits/holds.ts';
import { onlyProne } from './traits/riders.ts';
import { bonusAttackAfter, separateTargets } from './traits/routines.ts';
import { keenSmell, nightvision } from './traits/senses.ts';
import { packTactics } from './traits/tactics.ts';

const deinonychus = npc('Dinosaur, Deinonychus', {
  icon: 'snake',
  cr: 1,
  type: 'animal',
  roles: ['fodder', 'killer', 'melee'],
  defense: 13,
  hp: 22,
  speed: 40,
  modifiers: [2, 2, 1, -4, 1, -3],
  skills: { acrobatics: 4, perception: 3, stealth: 4 },
  passivePerception: 13,
  traits: [nightvision, packTactics, bonusAttackAfter(1), pounce('claws', 13)],
  multiattack: [[['bite'], ['claws']]],
  attacks: [
    natural('Bite', { toHit: 4, pv: 1, damage: '1d8+2', type: 'piercing' }),
    natural('Claws', { toHit: 4, pv: 2, damage: '1d10+2', type: 'slashing' }),
  ],
});

const saberToothedTiger = npc('Saber-Toothed Tiger', {
  icon: 'paw',
  cr: 2,
  size: 'large',
  type: 'animal',
  roles: ['fodder', 'melee'],
  defense: 12,
  hp: 52,
  speed: 40,
  modifiers: [4, 2, 2, -4, 1, -1],
  skills: { perception: 3, stealth: 4 },
  passivePerception: 13,
  traits: [nightvision, keenSmell, pounce('claw', 14)],
  attacks: [
    natural('Bite', { toHit: 6, pv: 2, damage: '2d6+4', type: 'piercing' }),
    natural('Claw', { toHit: 6, pv: 1, damage: '1d10+4', type: 'slashing' }),
  ],
});

const mammoth = npc('Mammoth', {
  icon: 'paw',
  cr: 6,
  size: 'huge',
  type: 'animal',
  roles: ['fodder', 'melee', 'tank'],
  defense: 16,
  hp: 115,
  armor: armor('Thick Hide', 3, 0),
  speed: 40,
  modifiers: [7, -1, 5, -4, 0, -2],
  passivePerception: 10,
  traits: [tramplingCharge(18)],
  attacks: [
    natural('Gore', { toHit: 10, pv: 2, reach: 10, damage: '4d8+7', type: 'piercing' }),
    natural('Stomp', { toHit: 10, pv: 2, damage: '4d10+7', type: 'bludgeoning', riders: [onlyProne] }),
  ],
});

const tyrannosaurus = npc('Dinosaur, Tyrannosaurus Rex', {
  icon: 'snake',
  cr: 8,
  size: 'huge',
  type: 'animal',
  roles: ['hulk', 'melee'],
  defense: 13,
  hp: 126,
  armor: armor('Thick Hide', 3, 0),
  speed: 50,
  modifiers: [7, 0, 4, -4, 1, -1],
  skills: { perception: 4 },
  passivePerception: 14,
  traits: [separateTargets, bonusAttackAfter(1)],
  multiattack: [[['bite'], ['tail']]],
  attacks: [
    natural('Bite', { toHit: 10, pv: 3, reach: 10, damage: '4d12+7', type: 'piercing', riders: [holdsFast('medium')] }),
    natural('Tail', { toHit: 10, pv: 2, reach: 10, damage: '3d8+7', type: 'bludgeoning' }),
  ],
});

export const prehistoricAnimals: Npc[] = [deinonychus, saberToothedTiger, mammoth, tyrannosaurus];
