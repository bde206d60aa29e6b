import { SUPPRESS } from '../../rules/attacks/routines.ts';
import { infernoBomb, knockoutGas, rightIntoMyTrap } from '../heroes/smart/chemicals.ts';
import { adrenalineShot, canOfWhoopAss, iHaveTheCure } from '../heroes/smart/medicines.ts';
import { coordinatedManeuvers } from '../heroes/smart/shared-plans.ts';
import { theRightTool } from '../heroes/smart/supplies.ts';
import { watchYourStep } from '../heroes/smart/watch-your-step.ts';
import { melee, type Npc, natural, npc, ranged, times, variant } from './stat-block.ts';
import { genius } from './traits/genius.ts';
import { grapples } from './traits/holds.ts';
import { badassDriving } from './traits/leadership.ts';
import { oneTwoPunch, submission } from './traits/martial-arts.ts';
import { sideStep, swimTraining } from './traits/mobility.ts';
import { bonusAttackAfter } from './traits/routines.ts';
import { recklessAttack, relentlessHunter, weaponMaster } from './traits/tactics.ts';
import { druggedUp, hardcore, relentlessSlasher, riseAgain } from './traits/toughness.ts';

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

const expertCivilian = variant(civilian, 'Civilian: Expert', { modifiers: [0, 0, 0, 2, 0, 0] });

const crazedManiac = npc('Crazed Maniac', {
  icon: 'fist',
  cr: 1 / 2,
  roles: ['hulk', 'melee'],
  defense: 10,
  hp: 32,
  modifiers: [3, 0, 2, -1, -2, -1],
  passivePerception: 8,
  traits: [druggedUp, recklessAttack],
  multiattack: [times(2, 'melee')],
  attacks: [melee('Improvised Weapon', { toHit: 3, pv: 1, damage: '1d12+3', type: 'bludgeoning' })],
});

const hunter = npc('Hunter', {
  icon: 'binoculars',
  cr: 1 / 2,
  roles: ['fodder', 'killer'],
  defense: 13,
  hp: 16,
  modifiers: [2, 2, 1, 0, 1, 0],
  skills: { endurance: 3, perception: 3, stealth: 4, survival: 3 },
  passivePerception: 13,
  traits: [relentlessHunter('1d6', 'short-rest')],
  multiattack: [times(2, 'melee')],
  attacks: [
    melee('Knife', { toHit: 4, pv: 1, damage: '1d6+2', type: 'slashing' }),
    ranged('Rifle', { toHit: 4, pv: 4, range: [750, 2200], damage: '1d12+2', rounds: 6, reload: 'bonus' }),
  ],
});

const kickboxer = npc('Kickboxer', {
  icon: 'fist',
  cr: 2,
  roles: ['melee', 'tank'],
  defense: 16,
  hp: 45,
  modifiers: [3, 2, 3, 0, 1, -1],
  skills: { athletics: 5, endurance: 5, intimidation: 1 },
  passivePerception: 11,
  traits: [oneTwoPunch, submission],
  multiattack: [times(2, 'unarmed-strike')],
  attacks: [natural('Unarmed Strike', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' })],
});

const hiredMuscle = variant(kickboxer, 'Hired Muscle', {
  skills: { intimidation: 3, security: 2, stealth: 4, streetwise: 3 },
});

const slasher = npc('Slasher', {
  icon: 'skull',
  cr: 6,
  roles: ['loner', 'melee', 'tank'],
  defense: 17,
  hp: 95,
  modifiers: [4, 0, 5, 1, 2, -1],
  saves: { str: 7, con: 8, wis: 5 },
  skills: { athletics: 7, endurance: 11, intimidation: 5, perception: 5, stealth: 6 },
  passivePerception: 15,
  traits: [relentlessSlasher, riseAgain, sideStep(10), hardcore(10), bonusAttackAfter(2)],
  multiattack: [[['machete'], ['machete'], ['metal-claw']]],
  attacks: [
    melee('Machete', { toHit: 7, pv: 1, damage: '1d6+4', type: 'slashing' }),
    melee('Metal Claw', { toHit: 7, pv: 1, damage: '2d8+4', type: 'slashing', riders: [grapples] }),
  ],
});

const madScientist = npc('Mad Scientist', {
  icon: 'person',
  cr: 8,
  roles: ['leader', 'ranged', 'support'],
  defense: 16,
  hp: 99,
  modifiers: [-1, 2, 1, 5, -1, 3],
  saves: { con: 4, int: 8, wis: 2 },
  skills: {
    intimidation: 6,
    investigation: 8,
    mechanics: 8,
    medicine: 8,
    'natural-sciences': 11,
    'social-sciences': 8,
  },
  passivePerception: 9,
  traits: [
    genius('mad-scientist', {
      points: 4,
      level: 9,
      dc: 16,
      plans: [
        watchYourStep,
        theRightTool,
        rightIntoMyTrap,
        knockoutGas,
        infernoBomb,
        iHaveTheCure,
        coordinatedManeuvers,
        canOfWhoopAss,
        adrenalineShot,
      ],
    }),
  ],
  multiattack: [times(2, 'ranged')],
  attacks: [
    natural('Unarmed Strike', { toHit: 5, pv: 1, damage: '1d4+2', type: 'bludgeoning' }),
    ranged('Dangerous Chemicals', { toHit: 8, pv: 3, range: [30, 60], damage: '3d6+5', type: 'acid' }),
  ],
});

const ultimateBadass = npc('Ultimate Badass', {
  icon: 'soldier',
  cr: 11,
  roles: ['loner'],
  defense: 19,
  hp: 152,
  modifiers: [5, 5, 5, 5, 5, 5],
  saves: { str: 9, dex: 9, con: 9, int: 9, wis: 9, cha: 9 },
  skills: {
    athletics: 9,
    acrobatics: 9,
    deception: 9,
    vehicles: 9,
    endurance: 9,
    intimidation: 9,
    investigation: 9,
    perception: 9,
    security: 9,
    stealth: 9,
    survival: 9,
    streetwise: 9,
  },
  passivePerception: 19,
  traits: [badassDriving, swimTraining, weaponMaster, hardcore(15)],
  multiattack: [[['any', SUPPRESS], ...times(2)]],
  attacks: [
    natural('Unarmed Strike', { toHit: 9, pv: 1, damage: '4d6+5', type: 'bludgeoning' }),
    ranged('Machine Gun', { toHit: 9, pv: 5, range: [1200, 2400], damage: '2d10+5', properties: ['full-auto'] }),
  ],
});

export const people: Npc[] = [
  civilian,
  expertCivilian,
  crazedManiac,
  hunter,
  kickboxer,
  hiredMuscle,
  slasher,
  madScientist,
  ultimateBadass,
];
