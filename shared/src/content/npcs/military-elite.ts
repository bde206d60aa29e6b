import { customize } from '../heroes/smart/engineer-gadgets.ts';
import { cutThePower, overload } from '../heroes/smart/engineer-sabotage.ts';
import { coordinatedManeuvers, knowTheLayout, whenAPlanComesTogether } from '../heroes/smart/shared-plans.ts';
import { theRightTool } from '../heroes/smart/supplies.ts';
import { fragGrenade, servicePistol } from './arms.ts';
import { AUTOMATIC, armor, melee, type Npc, npc, ranged, times, twoOf, variant } from './stat-block.ts';
import { genius } from './traits/genius.ts';
import { orders, veteranDriving } from './traits/leadership.ts';
import { swimTraining } from './traits/mobility.ts';
import { headshot } from './traits/tactics.ts';
import { hardcore } from './traits/toughness.ts';

const officer = npc('Officer', {
  icon: 'soldier',
  cr: 2,
  roles: ['leader', 'ranged'],
  defense: 15,
  hp: 26,
  armor: armor('Modern Combat Armor', 3, 2, 'awkward'),
  speed: 20,
  modifiers: [2, 3, 2, 2, 1, 2],
  skills: { athletics: 4, vehicles: 5, endurance: 4, perception: 3, persuasion: 4, survival: 3 },
  passivePerception: 13,
  traits: [orders],
  multiattack: [[['melee', 'ranged', 'grenade'], ...times(1, 'melee', 'ranged')]],
  attacks: [
    melee('Rapier', { toHit: 5, pv: 1, damage: '1d8+3', type: 'piercing' }),
    servicePistol(5, 3),
    ...twoOf(fragGrenade(5, 13)),
  ],
});

const specialForcesOfficer = variant(officer, 'Officer: Special Forces', {
  roles: ['shadow'],
  skills: { deception: 4, mechanics: 4, stealth: 5, survival: 5, streetwise: 5 },
  traits: [swimTraining],
});

const veteran = npc('Veteran', {
  icon: 'soldier',
  cr: 4,
  roles: ['ranged'],
  defense: 16,
  hp: 52,
  armor: armor('Heavy Ballistic Vest', 4, 2, 'ballistic'),
  modifiers: [3, 4, 3, 1, 1, 0],
  skills: { athletics: 5, vehicles: 6, endurance: 5, perception: 3, survival: 3 },
  passivePerception: 13,
  traits: [headshot],
  multiattack: [[['melee', 'ranged', 'grenade'], ...times(2, 'melee', 'ranged')]],
  attacks: [
    melee('Knife', { toHit: 6, pv: 1, range: [20, 60], damage: '1d4+4', type: 'slashing' }),
    ranged('Assault Rifle', {
      toHit: 6,
      pv: 3,
      range: [1800],
      damage: '1d12+4',
      rounds: 30,
      reload: 'bonus',
      ...AUTOMATIC,
    }),
    ...twoOf(fragGrenade(6, 14)),
  ],
});

const specialForcesVeteran = variant(veteran, 'Veteran: Special Forces', {
  roles: ['shadow'],
  skills: { deception: 2, mechanics: 3, stealth: 6, survival: 5, streetwise: 5 },
  traits: [swimTraining],
});

const vehicleSpecialistVeteran = variant(veteran, 'Veteran: Vehicle Specialist', {
  skills: { vehicles: 8 },
  traits: [veteranDriving],
});

const general = npc('General', {
  icon: 'soldier',
  cr: 5,
  roles: ['leader'],
  defense: 16,
  hp: 65,
  armor: armor('Heavy Ballistic Vest', 4, 3, 'ballistic'),
  modifiers: [3, 3, 2, 4, 2, 3],
  saves: { str: 6, dex: 6, con: 5 },
  skills: { athletics: 6, insight: 5, intimidation: 6, perception: 5, persuasion: 6, survival: 5 },
  passivePerception: 15,
  traits: [
    genius('general', {
      points: 4,
      level: 7,
      dc: 15,
      plans: [
        whenAPlanComesTogether,
        theRightTool,
        overload,
        knowTheLayout,
        cutThePower,
        customize,
        coordinatedManeuvers,
      ],
    }),
    orders,
  ],
  multiattack: [times(2)],
  attacks: [melee('Rapier', { toHit: 6, pv: 1, damage: '1d8+3', type: 'piercing' }), servicePistol(6, 3)],
});

const superSoldier = npc('Super Soldier', {
  icon: 'soldier',
  cr: 8,
  roles: ['loner', 'ranged'],
  defense: 18,
  hp: 114,
  armor: armor('Heavy Ballistic Vest', 4, 3, 'ballistic'),
  speed: 40,
  modifiers: [5, 5, 5, 2, 3, 1],
  skills: {
    athletics: 11,
    acrobatics: 8,
    vehicles: 8,
    endurance: 11,
    perception: 6,
    stealth: 8,
    survival: 6,
    streetwise: 6,
  },
  passivePerception: 16,
  traits: [headshot, hardcore(10)],
  multiattack: [[['melee', 'ranged', 'grenade'], ...times(2, 'melee', 'ranged')]],
  attacks: [
    melee('Knife', { toHit: 8, pv: 1, range: [20, 60], damage: '1d4+5', type: 'slashing' }),
    ranged('Assault Rifle', {
      toHit: 8,
      pv: 3,
      range: [1800],
      damage: '1d12+5',
      rounds: 30,
      reload: 'bonus',
      ...AUTOMATIC,
    }),
    ...twoOf(fragGrenade(8, 16)),
  ],
});

export const militaryElite: Npc[] = [
  officer,
  specialForcesOfficer,
  veteran,
  specialForcesVeteran,
  vehicleSpecialistVeteran,
  general,
  superSoldier,
];
