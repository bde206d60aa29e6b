import { knockoutGas, rightIntoMyTrap, smokescreen } from '../heroes/smart/chemicals.ts';
import { cutThePower } from '../heroes/smart/engineer-sabotage.ts';
import { iLuredYouIntoDanger } from '../heroes/smart/foresight.ts';
import { weInterruptThisProgram } from '../heroes/smart/hacker-plans.ts';
import { adrenalineShot, iHaveTheCure } from '../heroes/smart/medicines.ts';
import { coordinatedManeuvers, knowTheLayout } from '../heroes/smart/shared-plans.ts';
import { watchYourStep } from '../heroes/smart/watch-your-step.ts';
import { armor, melee, type Npc, natural, npc, ranged, times } from './stat-block.ts';
import { acidSpit } from './traits/barrages.ts';
import { acidicBlood, selfDestruct } from './traits/blasts.ts';
import { genius } from './traits/genius.ts';
import { psychicScream, realityWarpingAura } from './traits/hexes.ts';
import { grapples } from './traits/holds.ts';
import { amorphousForm, sideStep, teleport, toTheNest } from './traits/mobility.ts';
import { enrage, pheromones } from './traits/monstrosities.ts';
import { nets, plus } from './traits/riders.ts';
import { acceleratedTimeFrame, bonusAttackAfter } from './traits/routines.ts';
import { camouflage, nightvision } from './traits/senses.ts';
import { acidImmunity, fearless, fromBeyond, hardcore } from './traits/toughness.ts';

const alienAbductor = npc('Alien Abductor', {
  icon: 'alien',
  cr: 1,
  size: 'small',
  type: 'monster',
  roles: ['ranged', 'support'],
  defense: 15,
  hp: 17,
  armor: armor('Energy Shield', 5, 2),
  speed: 25,
  modifiers: [-2, 2, 0, 4, 1, 2],
  skills: { vehicles: 4, investigation: 6, 'natural-sciences': 8, 'social-sciences': 6 },
  passivePerception: 11,
  traits: [
    genius('alien-abductor', {
      points: 2,
      level: 3,
      dc: 14,
      plans: [smokescreen, rightIntoMyTrap, knowTheLayout, knockoutGas, iHaveTheCure, adrenalineShot],
    }),
  ],
  attacks: [
    natural('Unarmed Strike', { toHit: 2, pv: 1, damage: '3', type: 'bludgeoning' }),
    ranged('Ray Gun', { toHit: 4, pv: 5, range: [150, 300], damage: '2d8+2', type: 'fire' }),
  ],
});

const alienWarrior = npc('Alien Warrior', {
  icon: 'alien',
  cr: 2,
  type: 'monster',
  roles: ['fodder', 'ranged'],
  defense: 14,
  hp: 32,
  armor: armor('Alien Combat Armor', 4, 2),
  modifiers: [3, 3, 2, 0, 0, 0],
  passivePerception: 10,
  attacks: [
    melee('Alien Blade', { toHit: 5, pv: 2, damage: '2d6+3', type: 'slashing' }),
    ranged('Energy Rifle', {
      toHit: 5,
      pv: 5,
      range: [1000, 2000],
      damage: '2d10+3',
      type: 'fire',
      rounds: 30,
      reload: 'bonus',
    }),
  ],
});

const alienBug = npc('Alien Bug', {
  icon: 'bug',
  cr: 3,
  size: 'large',
  type: 'monster',
  roles: ['loner', 'melee', 'shadow'],
  defense: 14,
  hp: 52,
  armor: armor('Hard Shell', 3, 2),
  speed: 40,
  modes: { climb: 40 },
  modifiers: [3, 3, 2, -2, 2, -2],
  skills: { athletics: 5, endurance: 6, perception: 4, stealth: 7 },
  passivePerception: 14,
  traits: [
    nightvision,
    acidicBlood({ radius: 5, dc: 12, dice: '1d8', pv: 3 }),
    acidImmunity,
    camouflage,
    fearless,
    toTheNest,
    bonusAttackAfter(1),
  ],
  multiattack: [[['bite'], ['claws']]],
  attacks: [
    natural('Bite', { toHit: 5, pv: 3, damage: '2d8+3', type: 'piercing' }),
    natural('Claws', { toHit: 5, pv: 2, damage: '2d6+3', type: 'slashing' }),
  ],
});

const alienHunter = npc('Alien Hunter', {
  icon: 'alien',
  cr: 5,
  type: 'monster',
  roles: ['loner'],
  defense: 15,
  hp: 90,
  speed: 40,
  modifiers: [4, 3, 3, 1, 4, 0],
  skills: { acrobatics: 6, athletics: 7, endurance: 6, perception: 7, stealth: 6, survival: 7 },
  passivePerception: 17,
  traits: [nightvision, selfDestruct, bonusAttackAfter(2)],
  multiattack: [times(3)],
  attacks: [
    melee('Metal Claw', { toHit: 7, pv: 3, damage: '1d10+4', type: 'slashing' }),
    ranged('Returning Blade', {
      toHit: 7,
      pv: 3,
      range: [100, 200],
      damage: '1d8+4',
      type: 'piercing',
      properties: ['returning'],
    }),
    ranged('Net Launcher', { toHit: 6, pv: 3, range: [30, 60], rounds: 2, riders: [nets] }),
  ],
});

const entityFromBeyond = npc('Entity From Beyond', {
  icon: 'alien',
  cr: 5,
  size: 'large',
  type: 'monster',
  roles: ['loner', 'melee', 'support'],
  defense: 14,
  hp: 93,
  modes: { swim: 30 },
  modifiers: [4, 1, 3, -1, 3, 2],
  saves: { con: 6, int: 2, wis: 6 },
  skills: { athletics: 7 },
  passivePerception: 13,
  traits: [nightvision, amorphousForm, fromBeyond, realityWarpingAura],
  multiattack: [times(2)],
  attacks: [
    natural('Tentacle', {
      toHit: 7,
      pv: 2,
      reach: 15,
      damage: '1d6+4',
      type: 'bludgeoning',
      riders: [plus('1d6', 'acid'), grapples],
    }),
  ],
});

const alienBugQueen = npc('Alien Bug Queen', {
  icon: 'bug',
  cr: 10,
  size: 'gargantuan',
  type: 'monster',
  roles: ['leader', 'tank'],
  defense: 18,
  hp: 188,
  armor: armor('Hard Shell', 4, 4),
  speed: 0,
  modifiers: [5, 1, 4, 0, 3, 1],
  saves: { dex: 5, con: 8, int: 4 },
  skills: { endurance: 12, perception: 7 },
  passivePerception: 17,
  traits: [
    nightvision,
    acidicBlood({ radius: 10, dc: 16, dice: '2d8', pv: 5 }),
    acidImmunity,
    enrage,
    fearless,
    pheromones,
    hardcore(15),
    acidSpit,
    bonusAttackAfter(1),
  ],
  multiattack: [[['bite'], ['claw']]],
  attacks: [
    natural('Bite', { toHit: 9, pv: 4, reach: 10, damage: '3d8+5', type: 'piercing' }),
    natural('Claw', { toHit: 9, pv: 3, reach: 15, damage: '3d6+5', type: 'slashing' }),
  ],
});

const godFromBeyond = npc('God From Beyond', {
  icon: 'alien',
  cr: 15,
  size: 'gargantuan',
  type: 'monster',
  roles: ['loner', 'support'],
  defense: 20,
  hp: 203,
  speed: 40,
  modes: { swim: 60 },
  modifiers: [8, 3, 8, 7, 5, 8],
  saves: { dex: 8, int: 12, wis: 10, cha: 13 },
  skills: { perception: 10 },
  passivePerception: 20,
  traits: [
    nightvision,
    acceleratedTimeFrame,
    fromBeyond,
    genius('god-from-beyond', {
      points: 7,
      level: 9,
      dc: 21,
      // The book’s “Slippery Surface” is no plan of its own, and can only be Watch Your Step.
      plans: [
        weInterruptThisProgram,
        cutThePower,
        smokescreen,
        watchYourStep,
        rightIntoMyTrap,
        knowTheLayout,
        iLuredYouIntoDanger,
        coordinatedManeuvers,
      ],
    }),
    sideStep(10),
    hardcore(20),
    psychicScream,
    teleport,
  ],
  attacks: [
    natural('Tentacle', {
      toHit: 13,
      pv: 4,
      reach: 20,
      damage: '2d6+8',
      type: 'bludgeoning',
      riders: [plus('4d6', 'acid'), grapples],
    }),
  ],
});

export const aliens: Npc[] = [
  alienAbductor,
  alienWarrior,
  alienBug,
  alienHunter,
  entityFromBeyond,
  alienBugQueen,
  godFromBeyond,
];
