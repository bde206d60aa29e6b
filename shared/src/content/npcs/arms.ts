import { AUTOMATIC, grenade, melee, type NpcAttack, ranged } from './stat-block.ts';
import { fromStandstill } from './traits/riders.ts';

// Weapons that many stat blocks print alike, but for the wielder's attack bonus and damage modifier or DC.

export const concealedPistol = (toHit: number, modifier: number): NpcAttack =>
  ranged('Concealed Pistol', {
    toHit,
    pv: 2,
    range: [100, 200],
    damage: `1d8+${modifier}`,
    versatileDamage: `1d10+${modifier}`,
    rounds: 8,
    reload: 'bonus',
    properties: ['semi-auto'],
  });

export const servicePistol = (toHit: number, modifier: number): NpcAttack =>
  ranged('9mm Semi-Auto Pistol', {
    toHit,
    pv: 2,
    range: [100, 200],
    damage: `1d10+${modifier}`,
    rounds: 21,
    reload: 'bonus',
    properties: ['semi-auto'],
  });

export const pumpShotgun = (toHit: number, modifier: number): NpcAttack =>
  ranged('Shotgun', {
    toHit,
    pv: 3,
    range: [200, 400],
    damage: `2d6+${modifier}`,
    rounds: 9,
    reload: 'action',
    properties: ['shot'],
  });

export const assaultCarbine = (toHit: number, modifier: number): NpcAttack =>
  ranged('Assault Carbine', {
    toHit,
    pv: 3,
    range: [800, 1600],
    damage: `1d12+${modifier}`,
    rounds: 30,
    reload: 'bonus',
    ...AUTOMATIC,
  });

export const sniperRifle = (toHit: number, modifier: number): NpcAttack =>
  ranged('Sniper Rifle', {
    toHit,
    pv: 4,
    range: [2000, 6000],
    damage: `2d8+${modifier}`,
    rounds: 7,
    reload: 'action',
    riders: [fromStandstill],
  });

export const spear = (toHit: number, modifier: number): NpcAttack =>
  melee('Spear', {
    toHit,
    pv: 1,
    range: [20, 60],
    damage: `1d8+${modifier}`,
    versatileDamage: `1d10+${modifier}`,
    type: 'piercing',
  });

export const taser = (toHit: number, saveDc: number): NpcAttack =>
  ranged('Taser', {
    toHit,
    pv: 0,
    range: [15],
    damage: '1d4',
    type: 'electrical',
    rounds: 2,
    saveDc,
    properties: ['stunning'],
  });

export const stunGun = (toHit: number, saveDc: number): NpcAttack =>
  melee('Stun Gun', { toHit, pv: 0, damage: '1d4', type: 'electrical', saveDc, properties: ['stunning'] });

export const fragGrenade = (toHit: number, saveDc: number): NpcAttack =>
  grenade('Grenade', { toHit, pv: 3, radius: 20, saveDc, damage: '4d8', type: 'explosive' });
