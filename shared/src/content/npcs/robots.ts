import { AUTOMATIC, armor, type Npc, natural, npc, ranged, times } from './stat-block.ts';
import { hover } from './traits/mobility.ts';
import { remoteControlled } from './traits/routines.ts';
import { nightvision } from './traits/senses.ts';
import { boltedDown, mechanicalNature, shortCircuit } from './traits/toughness.ts';

const drone = npc('Drone', {
  icon: 'robot',
  cr: 0,
  size: 'tiny',
  type: 'robot',
  roles: [],
  defense: 11,
  hp: 2,
  armor: armor('Metal Frame', 2, 0),
  speed: 0,
  modes: { fly: 120 },
  modifiers: [-3, 1, 0, -5, 0, -5],
  passivePerception: 10,
  traits: [nightvision, remoteControlled, mechanicalNature],
  attacks: [],
});

const autoTurret = npc('Auto Turret', {
  icon: 'robot',
  cr: 1 / 2,
  type: 'robot',
  roles: ['fodder', 'ranged'],
  defense: 14,
  hp: 19,
  armor: armor('Metal Frame', 2, 2),
  speed: 0,
  modifiers: [0, 3, 2, -4, 0, -5],
  passivePerception: 10,
  traits: [mechanicalNature, shortCircuit(5), boltedDown],
  attacks: [ranged('Turret', { toHit: 5, pv: 3, range: [900, 1800], damage: '1d12+3', natural: true })],
});

const roboticDog = npc('Robotic Dog', {
  icon: 'robot',
  cr: 1 / 2,
  type: 'robot',
  roles: ['fodder', 'melee'],
  defense: 13,
  hp: 19,
  armor: armor('Metal Frame', 2, 2),
  speed: 50,
  modifiers: [3, 2, 2, -3, 1, -3],
  passivePerception: 11,
  traits: [nightvision, mechanicalNature, shortCircuit(5)],
  attacks: [natural('Slam', { toHit: 5, pv: 1, damage: '1d10+3', type: 'bludgeoning' })],
});

const robotServant = npc('Robot Servant', {
  icon: 'robot',
  cr: 1 / 4,
  type: 'robot',
  roles: ['fodder', 'killer', 'melee'],
  defense: 13,
  hp: 7,
  armor: armor('Metal Frame', 2, 0),
  modifiers: [4, 1, 3, 1, 0, -1],
  passivePerception: 10,
  traits: [mechanicalNature, shortCircuit(5)],
  attacks: [natural('Unarmed Strike', { toHit: 4, pv: 1, damage: '1d8+4', type: 'bludgeoning' })],
});

const hunterSeekerDrone = npc('Hunter-Seeker Drone', {
  icon: 'robot',
  cr: 1,
  size: 'small',
  type: 'robot',
  roles: ['fodder', 'killer', 'ranged'],
  defense: 14,
  hp: 18,
  armor: armor('Metal Frame', 2, 2),
  speed: 0,
  modes: { fly: 60 },
  modifiers: [0, 4, 1, -2, 2, -5],
  skills: { perception: 4 },
  passivePerception: 14,
  traits: [hover, mechanicalNature, shortCircuit(5)],
  attacks: [ranged('Turret', { toHit: 6, pv: 2, range: [200, 400], damage: '2d8+4', natural: true })],
});

const roboticSoldier = npc('Robotic Soldier', {
  icon: 'robot',
  cr: 4,
  type: 'robot',
  roles: ['loner'],
  defense: 17,
  hp: 59,
  armor: armor('Metal Frame', 3, 2),
  modifiers: [5, 4, 4, 2, 2, -1],
  saves: { int: 4 },
  passivePerception: 12,
  traits: [mechanicalNature, shortCircuit(10)],
  multiattack: [times(2)],
  attacks: [
    natural('Unarmed Strike', { toHit: 7, pv: 2, damage: '1d8+5', type: 'bludgeoning' }),
    ranged('Assault Rifle', {
      toHit: 6,
      pv: 3,
      range: [900, 1800],
      damage: '1d12+4',
      rounds: 30,
      reload: 'bonus',
      ...AUTOMATIC,
    }),
  ],
});

const killerRobot = npc('Killer Robot', {
  icon: 'robot',
  cr: 7,
  type: 'robot',
  roles: ['loner'],
  defense: 17,
  hp: 104,
  armor: armor('Metal Frame', 4, 3),
  modifiers: [5, 5, 5, 2, 2, -1],
  skills: { intimidation: 5, perception: 5 },
  passivePerception: 15,
  traits: [mechanicalNature, shortCircuit(20)],
  multiattack: [times(3)],
  attacks: [
    natural('Unarmed Strike', { toHit: 8, pv: 2, damage: '2d6+5', type: 'bludgeoning' }),
    ranged('Shotgun', {
      toHit: 8,
      pv: 3,
      range: [400],
      damage: '2d6+5',
      rounds: 9,
      reload: 'bonus',
      properties: ['shot'],
    }),
  ],
});

export const robots: Npc[] = [
  drone,
  autoTurret,
  roboticDog,
  robotServant,
  hunterSeekerDrone,
  roboticSoldier,
  killerRobot,
];
