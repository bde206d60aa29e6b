import { assaultCarbine, fragGrenade, servicePistol, sniperRifle } from './arms.ts';
import { armor, melee, type Npc, npc, ranged, variant } from './stat-block.ts';
import { rocketLauncher } from './traits/barrages.ts';
import { combatDriving } from './traits/leadership.ts';
import { swimTraining } from './traits/mobility.ts';
import { assassinate, bigGuns } from './traits/tactics.ts';

const militaryRecruit = npc('Military Recruit', {
  icon: 'soldier',
  cr: 1 / 4,
  roles: ['fodder', 'ranged'],
  defense: 12,
  hp: 9,
  armor: armor('Modern Combat Armor', 3, 0, 'awkward'),
  speed: 20,
  modifiers: [1, 1, 0, 0, 0, 0],
  passivePerception: 10,
  attacks: [
    melee('Knife', { toHit: 3, pv: 1, range: [20, 60], damage: '1d4+1', type: 'slashing' }),
    servicePistol(3, 1),
  ],
});

const wellArmedRecruit = variant(militaryRecruit, 'Military Recruit: Well-Armed', {
  cr: 1 / 2,
  roles: ['killer'],
  attacks: [assaultCarbine(3, 1)],
});

const soldier = npc('Soldier', {
  icon: 'soldier',
  cr: 1,
  roles: ['fodder', 'ranged'],
  defense: 14,
  hp: 13,
  armor: armor('Modern Combat Armor', 3, 2, 'awkward'),
  speed: 20,
  modifiers: [2, 2, 2, 0, 0, 0],
  skills: { athletics: 4, vehicles: 4, endurance: 4 },
  passivePerception: 10,
  attacks: [
    melee('Knife', { toHit: 4, pv: 1, range: [20, 60], damage: '1d4+2', type: 'slashing' }),
    assaultCarbine(4, 2),
  ],
});

const jungleSoldier = variant(soldier, 'Soldier: Jungle', {
  skills: { survival: 2 },
  attacks: [melee('Machete', { toHit: 4, pv: 1, damage: '1d6+2', type: 'slashing' })],
});

const specialForcesSoldier = variant(soldier, 'Soldier: Special Forces', {
  roles: ['shadow'],
  skills: { deception: 2, mechanics: 2, stealth: 4, survival: 4, streetwise: 4 },
  traits: [swimTraining],
});

const vehicleSpecialistSoldier = variant(soldier, 'Soldier: Vehicle Specialist', {
  skills: { vehicles: 6 },
  traits: [combatDriving],
});

const heavyWeapons = npc('Heavy Weapons', {
  icon: 'soldier',
  cr: 2,
  roles: ['fodder', 'ranged'],
  defense: 13,
  hp: 30,
  armor: armor('Modern Combat Armor', 3, 2, 'awkward'),
  speed: 20,
  modifiers: [3, 1, 3, 0, 0, 0],
  skills: { athletics: 5, vehicles: 3, endurance: 5, intimidation: 2, mechanics: 2 },
  passivePerception: 10,
  traits: [bigGuns],
  attacks: [
    melee('Large Knife', { toHit: 5, pv: 1, damage: '1d6+3', type: 'slashing' }),
    ranged('Machine Gun', { toHit: 5, pv: 5, range: [1200, 2400], damage: '2d10+3', properties: ['full-auto'] }),
    fragGrenade(5, 13),
  ],
});

const rocketLauncherHeavyWeapons = variant(
  heavyWeapons,
  'Heavy Weapons: Rocket Launcher',
  { cr: 3, traits: [rocketLauncher] },
  { roles: ['fodder', 'killer', 'ranged'] },
);

const specialForcesHeavyWeapons = variant(heavyWeapons, 'Heavy Weapons: Special Forces', {
  roles: ['shadow'],
  skills: { deception: 2, stealth: 3, survival: 4, streetwise: 4 },
  traits: [swimTraining],
});

const sniper = npc('Sniper', {
  icon: 'soldier',
  cr: 3,
  roles: ['killer', 'shadow'],
  defense: 14,
  hp: 16,
  armor: armor('Heavy Ballistic Vest', 4, 2, 'ballistic'),
  modifiers: [1, 2, 1, 1, 3, 0],
  skills: { athletics: 3, vehicles: 4, endurance: 3, perception: 7, stealth: 4, survival: 5 },
  passivePerception: 17,
  traits: [assassinate('ranged')],
  attacks: [melee('Knife', { toHit: 5, pv: 1, range: [20, 60], damage: '1d4+3', type: 'slashing' }), sniperRifle(5, 3)],
});

const specialForcesSniper = variant(sniper, 'Sniper: Special Forces', {
  skills: { deception: 2, mechanics: 3, survival: 7, streetwise: 7 },
  traits: [swimTraining],
});

export const infantry: Npc[] = [
  militaryRecruit,
  wellArmedRecruit,
  soldier,
  jungleSoldier,
  specialForcesSoldier,
  vehicleSpecialistSoldier,
  heavyWeapons,
  rocketLauncherHeavyWeapons,
  specialForcesHeavyWeapons,
  sniper,
  specialForcesSniper,
];
