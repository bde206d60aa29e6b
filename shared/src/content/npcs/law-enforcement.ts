import { smokeCloud } from '../equipment/special-items.ts';
import { pumpShotgun, servicePistol, taser } from './arms.ts';
import { armor, grenade, melee, type Npc, natural, npc, ranged, times } from './stat-block.ts';
import { flashAndBang } from './traits/barrages.ts';
import { cuffEm } from './traits/cuffs.ts';
import { bookEm, orders } from './traits/leadership.ts';
import { relentlessHunter } from './traits/tactics.ts';
import { learnTheirMoves, tacticalShield } from './traits/toughness.ts';

const beatCop = npc('Beat Cop', {
  icon: 'police',
  cr: 1 / 4,
  roles: ['fodder', 'support'],
  defense: 13,
  hp: 6,
  armor: armor('Light Ballistic Vest', 2, 2, 'ballistic', 'concealable'),
  modifiers: [2, 1, 1, 0, 0, 0],
  skills: { athletics: 4, vehicles: 3, intimidation: 2, streetwise: 2 },
  passivePerception: 10,
  traits: [cuffEm(12)],
  attacks: [melee('Nightstick', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning' }), servicePistol(3, 1)],
});

const parkRanger = npc('Park Ranger', {
  icon: 'binoculars',
  cr: 1 / 2,
  roles: ['fodder', 'ranged', 'support'],
  defense: 13,
  hp: 22,
  modifiers: [2, 2, 1, 0, 2, 0],
  skills: { athletics: 4, endurance: 3, perception: 4, survival: 4 },
  passivePerception: 14,
  attacks: [
    natural('Unarmed Strike', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning' }),
    servicePistol(4, 2),
    ranged('Pepper Spray', {
      toHit: 4,
      pv: 0,
      range: [10],
      damage: '1d4',
      type: 'poison',
      rounds: 10,
      saveDc: 12,
      properties: ['blinding'],
    }),
  ],
});

const policeOfficer = npc('Police Officer', {
  icon: 'police',
  cr: 1,
  roles: ['killer', 'support'],
  defense: 13,
  hp: 13,
  armor: armor('Light Ballistic Vest', 2, 2, 'ballistic', 'concealable'),
  modifiers: [2, 2, 2, 0, 0, 0],
  skills: { athletics: 4, vehicles: 4, intimidation: 2, streetwise: 2 },
  passivePerception: 10,
  traits: [cuffEm(12)],
  multiattack: [times(2)],
  attacks: [
    melee('Nightstick', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning' }),
    servicePistol(4, 2),
    taser(4, 12),
  ],
});

const detective = npc('Police Detective/FBI Agent', {
  icon: 'police',
  cr: 2,
  roles: ['support'],
  defense: 14,
  hp: 33,
  armor: armor('Light Ballistic Vest', 2, 2, 'ballistic', 'concealable'),
  modifiers: [2, 3, 1, 2, 2, 1],
  skills: { athletics: 4, vehicles: 5, insight: 4, investigation: 4, intimidation: 5, perception: 4, streetwise: 4 },
  passivePerception: 14,
  traits: [cuffEm(13)],
  multiattack: [times(2)],
  attacks: [
    melee('Nightstick', { toHit: 5, pv: 1, damage: '1d4+3', type: 'bludgeoning' }),
    servicePistol(5, 3),
    taser(5, 13),
  ],
});

const swatOfficer = npc('Swat Officer', {
  icon: 'police',
  cr: 3,
  roles: ['killer', 'loner', 'ranged'],
  defense: 14,
  hp: 39,
  armor: armor('Heavy Ballistic Vest', 4, 2, 'ballistic'),
  speed: 20,
  modifiers: [2, 3, 2, 0, 1, 0],
  saves: { con: 4 },
  skills: { athletics: 4, vehicles: 5, intimidation: 4, perception: 3 },
  passivePerception: 13,
  traits: [tacticalShield],
  equipment: ['tactical-shield'],
  multiattack: [times(2)],
  attacks: [
    melee('Nightstick', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning' }),
    pumpShotgun(5, 3),
    grenade('Flashbang', { toHit: 5, radius: 30, saveDc: 13, riders: [flashAndBang] }),
    grenade('Smoke Grenade', { toHit: 5, radius: 15, riders: [smokeCloud] }),
  ],
});

const policeChief = npc('Police Chief/FBI Manager', {
  icon: 'police',
  cr: 4,
  roles: ['leader', 'support'],
  defense: 15,
  hp: 49,
  armor: armor('Light Ballistic Vest', 2, 2, 'ballistic', 'concealable'),
  modifiers: [2, 2, 1, 2, 2, 3],
  saves: { dex: 4, con: 3, cha: 5 },
  skills: {
    athletics: 4,
    vehicles: 4,
    insight: 4,
    investigation: 4,
    intimidation: 7,
    perception: 4,
    persuasion: 5,
    streetwise: 6,
  },
  passivePerception: 14,
  traits: [orders, bookEm],
  multiattack: [times(2)],
  attacks: [melee('Nightstick', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning' }), servicePistol(4, 2)],
});

const bountyHunter = npc('Bounty Hunter', {
  icon: 'binoculars',
  cr: 5,
  roles: ['loner'],
  defense: 15,
  hp: 84,
  armor: armor('Leather Jacket', 1, 3),
  modifiers: [4, 3, 2, 0, 1, 1],
  skills: { vehicles: 6, intimidation: 3, perception: 3, security: 2, stealth: 5, streetwise: 5, survival: 5 },
  passivePerception: 13,
  traits: [learnTheirMoves, relentlessHunter('2d6')],
  multiattack: [times(2)],
  attacks: [
    melee('Bat', { toHit: 7, pv: 1, damage: '1d8+4', versatileDamage: '1d10+4', type: 'bludgeoning' }),
    ranged('Rifle', { toHit: 6, pv: 4, range: [750, 2200], damage: '1d12+3', rounds: 6, reload: 'bonus' }),
  ],
});

export const lawEnforcement: Npc[] = [
  beatCop,
  parkRanger,
  policeOfficer,
  detective,
  swatOfficer,
  policeChief,
  bountyHunter,
];
