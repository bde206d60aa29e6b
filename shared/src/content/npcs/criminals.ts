import { gangingUp, powerAttack } from './common-traits.ts';
import { AUTOMATIC, armor, melee, type Npc, natural, npc, ranged, times, variant } from './stat-block.ts';

const leatherJacket = armor('Leather Jacket', 1, 2);

const goon = npc('Goon', {
  icon: 'fist',
  cr: 1 / 2,
  roles: ['hulk', 'melee'],
  defense: 11,
  hp: 26,
  armor: leatherJacket,
  modifiers: [2, 0, 2, -1, -1, 0],
  skills: { endurance: 4, intimidation: 2, streetwise: 3 },
  passivePerception: 9,
  traits: [gangingUp('Dogpile')],
  multiattack: [[['improvised-weapon'], ['unarmed-strike']]],
  attacks: [
    melee('Improvised Weapon', { toHit: 4, pv: 1, damage: '1d8+2', versatileDamage: '1d10+2', type: 'bludgeoning' }),
    natural('Unarmed Strike', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning' }),
  ],
});

const gangster = npc('Gangster', {
  icon: 'fedora',
  cr: 1,
  roles: ['fodder', 'ranged'],
  defense: 14,
  hp: 27,
  armor: leatherJacket,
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

const enforcer = npc('Enforcer', {
  icon: 'knuckles',
  cr: 2,
  roles: ['melee', 'tank'],
  defense: 16,
  hp: 39,
  armor: armor('Light Ballistic Vest', 2, 2, 'ballistic', 'concealable'),
  modifiers: [3, 2, 2, 0, 1, 1],
  skills: {
    athletics: 5,
    vehicles: 4,
    endurance: 4,
    intimidation: 3,
    perception: 3,
    security: 2,
    stealth: 4,
    streetwise: 3,
  },
  passivePerception: 13,
  traits: [powerAttack],
  multiattack: [times(2, 'melee')],
  attacks: [
    melee('Brass Knuckles', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' }),
    ranged('Concealed Pistol', {
      toHit: 4,
      pv: 2,
      range: [100, 200],
      damage: '1d8+2',
      versatileDamage: '1d10+2',
      rounds: 8,
      reload: 'bonus',
      properties: ['semi-auto'],
    }),
  ],
});

export const criminals: Npc[] = [goon, gangster, bankRobber, enforcer];
