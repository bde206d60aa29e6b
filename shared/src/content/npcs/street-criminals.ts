import { concealedPistol } from './arms.ts';
import { AUTOMATIC, armor, melee, type Npc, natural, npc, ranged, times, variant } from './stat-block.ts';
import { getEm, nervousShot, offensiveDriving } from './traits/leadership.ts';
import { parkour } from './traits/mobility.ts';
import { bonusAttackAfter } from './traits/routines.ts';
import { vanish } from './traits/senses.ts';
import { dogpile, vitalStrike } from './traits/tactics.ts';

const punk = npc('Punk', {
  icon: 'fist',
  cr: 1 / 8,
  roles: ['fodder', 'killer', 'melee'],
  defense: 13,
  hp: 5,
  armor: armor('Leather Jacket', 1, 0),
  modifiers: [1, 1, 1, -1, -1, -1],
  skills: { intimidation: 1, security: 1, streetwise: 3 },
  passivePerception: 9,
  traits: [dogpile],
  attacks: [melee('Improvised Weapon', { toHit: 3, pv: 1, damage: '1d6+1', type: 'bludgeoning' })],
});

const bully = variant(
  punk,
  'Bully',
  { cr: 0 },
  {
    armor: undefined,
    roles: ['fodder', 'melee'],
    attacks: [natural('Unarmed Strike', { toHit: 3, pv: 1, damage: '1d4+1', type: 'bludgeoning' })],
  },
);

const carjacker = variant(punk, 'Carjacker', { skills: { vehicles: 3, security: 3 } });

const mugger = npc('Mugger', {
  icon: 'balaclava',
  cr: 1 / 4,
  roles: ['fodder', 'killer', 'ranged'],
  defense: 12,
  hp: 9,
  modifiers: [0, 2, 0, -1, 0, 0],
  skills: { intimidation: 2 },
  passivePerception: 10,
  traits: [nervousShot],
  attacks: [
    melee('Knife', { toHit: 4, pv: 1, range: [20, 60], damage: '1d4+2', type: 'slashing' }),
    concealedPistol(4, 2),
  ],
});

const goon = npc('Goon', {
  icon: 'fist',
  cr: 1 / 2,
  roles: ['hulk', 'melee'],
  defense: 11,
  hp: 26,
  armor: armor('Leather Jacket', 1, 2),
  modifiers: [2, 0, 2, -1, -1, 0],
  skills: { endurance: 4, intimidation: 2, streetwise: 3 },
  passivePerception: 9,
  traits: [dogpile, bonusAttackAfter(1)],
  multiattack: [[['improvised-weapon'], ['unarmed-strike']]],
  attacks: [
    melee('Improvised Weapon', { toHit: 4, pv: 1, damage: '1d8+2', versatileDamage: '1d10+2', type: 'bludgeoning' }),
    natural('Unarmed Strike', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning' }),
  ],
});

const thief = npc('Thief', {
  icon: 'balaclava',
  cr: 1 / 2,
  roles: ['killer', 'melee', 'shadow'],
  defense: 14,
  hp: 18,
  modifiers: [0, 3, 0, 2, 1, 0],
  skills: { athletics: 2, acrobatics: 5, security: 6, stealth: 7, streetwise: 3 },
  passivePerception: 11,
  traits: [parkour, vitalStrike('2d6'), vanish],
  attacks: [natural('Unarmed Strike', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' })],
});

const gangster = npc('Gangster', {
  icon: 'fedora',
  cr: 1,
  roles: ['fodder', 'ranged'],
  defense: 14,
  hp: 27,
  armor: armor('Leather Jacket', 1, 2),
  modifiers: [2, 3, 1, 0, -1, 1],
  skills: { acrobatics: 5, deception: 3, vehicles: 5, intimidation: 3, security: 2, stealth: 5, streetwise: 3 },
  passivePerception: 9,
  multiattack: [times(2)],
  attacks: [
    melee('Large Knife', { toHit: 5, pv: 1, damage: '1d6+3', type: 'slashing' }),
    ranged('Pocket Pistol', {
      toHit: 5,
      pv: 1,
      range: [50, 100],
      damage: '1d6+3',
      versatileDamage: '1d8+3',
      rounds: 5,
      reload: 'action',
    }),
  ],
});

const bankRobber = variant(gangster, 'Bank Robber', {
  icon: 'balaclava',
  cr: 2,
  roles: ['killer'],
  skills: { security: 4 },
  attacks: [
    ranged('SMG', { toHit: 5, pv: 3, range: [100, 200], damage: '1d10+3', rounds: 30, reload: 'bonus', ...AUTOMATIC }),
  ],
});

const getawayDriver = variant(gangster, 'Getaway Driver', { skills: { vehicles: 7 }, traits: [offensiveDriving] });

const gangLeader = npc('Gang Leader', {
  icon: 'knuckles',
  cr: 5,
  roles: ['leader'],
  defense: 16,
  hp: 75,
  armor: armor('Light Ballistic Vest', 2, 3, 'ballistic', 'concealable'),
  modifiers: [4, 4, 3, 2, 2, 2],
  saves: { con: 6, wis: 5, cha: 5 },
  skills: {
    athletics: 7,
    acrobatics: 7,
    vehicles: 7,
    intimidation: 5,
    perception: 5,
    security: 5,
    stealth: 7,
    streetwise: 8,
  },
  passivePerception: 15,
  traits: [getEm],
  multiattack: [times(2, 'unarmed-strike')],
  attacks: [
    natural('Unarmed Strike', { toHit: 7, pv: 1, damage: '1d6+4', type: 'bludgeoning' }),
    ranged('SMG', { toHit: 7, pv: 2, range: [100, 200], damage: '1d10+4', rounds: 30, reload: 'bonus', ...AUTOMATIC }),
  ],
});

export const streetCriminals: Npc[] = [
  punk,
  bully,
  carjacker,
  mugger,
  goon,
  thief,
  gangster,
  bankRobber,
  getawayDriver,
  gangLeader,
];
