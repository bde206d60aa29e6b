import { armor, type Npc, natural, npc, ranged, times, variant } from './stat-block.ts';
import { explode } from './traits/blasts.ts';
import { mayGrapple, onlyHeld, reelsIn } from './traits/holds.ts';
import { sideStep } from './traits/mobility.ts';
import { knocksDown, zombieVirus } from './traits/riders.ts';
import { keenHearingAndSmell } from './traits/senses.ts';
import { flammable, undeadNature } from './traits/toughness.ts';
import { aimForTheHead, undeadFortitude } from './traits/undeath.ts';

const zombie = npc('Zombie', {
  icon: 'zombie',
  cr: 1 / 8,
  type: 'monster',
  roles: ['fodder', 'melee'],
  defense: 8,
  hp: 6,
  speed: 20,
  modifiers: [1, -2, 2, -4, -2, -3],
  passivePerception: 8,
  traits: [aimForTheHead(), flammable(), undeadFortitude, undeadNature],
  attacks: [
    natural('Bite', { toHit: 3, pv: 1, damage: '1d6+1', type: 'piercing', riders: [onlyHeld, zombieVirus] }),
    natural('Swipe', { toHit: 3, pv: 1, damage: '1d4+1', type: 'bludgeoning', riders: [mayGrapple] }),
  ],
});

const runnerZombie = variant(zombie, 'Zombie: Runner', { speed: 30 });

const bloater = npc('Zombie, Bloater', {
  icon: 'zombie',
  cr: 1 / 4,
  type: 'monster',
  roles: ['hulk', 'melee'],
  defense: 7,
  hp: 22,
  speed: 20,
  modifiers: [1, -3, 3, -4, -2, -3],
  passivePerception: 8,
  traits: [aimForTheHead(), flammable(), undeadFortitude, undeadNature, explode],
  attacks: [
    natural('Bite', { toHit: 3, pv: 1, damage: '1d6+1', type: 'piercing', riders: [onlyHeld, zombieVirus] }),
    natural('Swipe', { toHit: 3, pv: 1, damage: '1d4+1', type: 'bludgeoning', riders: [mayGrapple] }),
  ],
});

const zombieDog = npc('Zombie, Dog', {
  icon: 'zombie',
  cr: 1 / 2,
  type: 'monster',
  roles: ['fodder', 'melee'],
  defense: 11,
  hp: 26,
  speed: 40,
  modifiers: [2, 1, 2, -4, 0, -3],
  skills: { perception: 2 },
  passivePerception: 12,
  traits: [aimForTheHead(), flammable(), undeadFortitude, undeadNature, keenHearingAndSmell],
  attacks: [
    natural('Bite', { toHit: 4, pv: 1, damage: '1d8+2', type: 'piercing', riders: [zombieVirus, knocksDown(12)] }),
  ],
});

const licker = npc('Zombie, Licker', {
  icon: 'zombie',
  cr: 1 / 2,
  type: 'monster',
  roles: ['melee', 'shadow'],
  defense: 12,
  hp: 26,
  modes: { climb: 30 },
  modifiers: [1, 2, 2, -4, -1, -3],
  skills: { stealth: 6 },
  passivePerception: 9,
  traits: [aimForTheHead(), flammable(), undeadFortitude, undeadNature],
  attacks: [
    natural('Bite', { toHit: 4, pv: 1, damage: '2d6+2', type: 'piercing', riders: [onlyHeld, zombieVirus] }),
    natural('Tongue', { toHit: 4, pv: 2, reach: 15, damage: '1d6+2', type: 'slashing', riders: [reelsIn] }),
  ],
});

const eliteWarrior = npc('Zombie, Elite Warrior', {
  icon: 'zombie',
  cr: 3,
  size: 'large',
  type: 'monster',
  roles: ['hulk', 'loner'],
  defense: 11,
  hp: 69,
  armor: armor('Heavy Ballistic Vest', 4, 0, 'ballistic'),
  speed: 20,
  modifiers: [4, 1, 7, -2, 0, -3],
  skills: { athletics: 6 },
  passivePerception: 10,
  traits: [aimForTheHead('armor'), flammable(), undeadFortitude, undeadNature, sideStep(5)],
  multiattack: [times(2)],
  attacks: [
    ranged('Machine Gun', { toHit: 3, pv: 5, range: [2400, 5000], damage: '2d10+1', properties: ['full-auto'] }),
    natural('Slam', { toHit: 6, pv: 2, damage: '1d10+4', type: 'bludgeoning' }),
    natural('Bite', { toHit: 6, pv: 2, damage: '1d6+4', type: 'piercing', riders: [onlyHeld, zombieVirus] }),
  ],
});

export const zombies: Npc[] = [zombie, runnerZombie, bloater, zombieDog, licker, eliteWarrior];
