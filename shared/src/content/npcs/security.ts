import { concealedPistol, stunGun } from './arms.ts';
import { AUTOMATIC, armor, type Npc, natural, npc, ranged, times, variant } from './stat-block.ts';
import { spotlight } from './traits/hexes.ts';
import { mayGrapple, toss } from './traits/holds.ts';
import { defensiveDriving } from './traits/leadership.ts';
import { extremeEffort } from './traits/routines.ts';
import { takeABullet } from './traits/toughness.ts';

const securityGuard = npc('Security Guard', {
  icon: 'police',
  cr: 1 / 8,
  roles: ['fodder', 'melee', 'support'],
  defense: 13,
  hp: 9,
  modifiers: [1, 1, 0, 0, 2, 1],
  skills: { perception: 4 },
  passivePerception: 14,
  traits: [spotlight],
  attacks: [natural('Unarmed Strike', { toHit: 3, pv: 1, damage: '1d4+1', type: 'bludgeoning' })],
});

const bouncer = npc('Bouncer', {
  icon: 'fist',
  cr: 1 / 4,
  roles: ['melee', 'tank'],
  defense: 16,
  hp: 15,
  modifiers: [2, 0, 3, 0, 1, 1],
  skills: { athletics: 6, insight: 3, intimidation: 3 },
  passivePerception: 11,
  traits: [toss],
  attacks: [natural('Unarmed Strike', { toHit: 4, pv: 1, damage: '1d4+2', type: 'bludgeoning', riders: [mayGrapple] })],
});

const privateSecurity = npc('Private Security', {
  icon: 'suit',
  cr: 1 / 2,
  roles: ['fodder', 'support', 'tank'],
  defense: 16,
  hp: 25,
  modifiers: [3, 2, 4, 0, 2, 1],
  skills: { athletics: 5, vehicles: 4, insight: 4, perception: 4 },
  passivePerception: 14,
  attacks: [
    natural('Unarmed Strike', { toHit: 5, pv: 1, damage: '1d4+3', type: 'bludgeoning', riders: [mayGrapple] }),
    stunGun(5, 12),
    concealedPistol(4, 2),
  ],
});

const personalDriver = variant(privateSecurity, 'Personal Driver', {
  skills: { vehicles: 6 },
  traits: [defensiveDriving],
});

const bodyguard = npc('Bodyguard', {
  icon: 'suit',
  cr: 3,
  roles: ['support', 'tank'],
  defense: 17,
  hp: 59,
  armor: armor('Light Ballistic Vest', 2, 2, 'ballistic', 'concealable'),
  modifiers: [3, 3, 4, 0, 2, 0],
  skills: { athletics: 5, vehicles: 5, insight: 4, perception: 4 },
  passivePerception: 14,
  traits: [extremeEffort, takeABullet],
  multiattack: [times(2)],
  attacks: [
    natural('Unarmed Strike', { toHit: 5, pv: 1, damage: '1d6+3', type: 'bludgeoning' }),
    stunGun(5, 13),
    concealedPistol(5, 3),
  ],
});

const eliteSecurity = npc('Elite Security', {
  icon: 'suit',
  cr: 4,
  roles: ['melee', 'support', 'tank'],
  defense: 17,
  hp: 76,
  armor: armor('Light Ballistic Vest', 2, 2, 'ballistic', 'concealable'),
  modifiers: [4, 3, 4, 1, 3, 1],
  saves: { dex: 5, wis: 5 },
  skills: { athletics: 8, vehicles: 5, insight: 5, perception: 5 },
  passivePerception: 15,
  traits: [extremeEffort, takeABullet],
  multiattack: [times(2)],
  attacks: [
    natural('Unarmed Strike', { toHit: 6, pv: 1, damage: '1d8+4', type: 'bludgeoning', riders: [mayGrapple] }),
    stunGun(6, 14),
    ranged('SMG', { toHit: 5, pv: 3, range: [100, 200], damage: '1d10+3', rounds: 30, reload: 'bonus', ...AUTOMATIC }),
  ],
});

export const security: Npc[] = [securityGuard, bouncer, privateSecurity, personalDriver, bodyguard, eliteSecurity];
