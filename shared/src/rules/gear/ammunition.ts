import { diceText, parseDice, stepDice } from '../../engine/dice.ts';
import type { DamageType, Gear, Id, Item, Load, Weapon } from '../../model/index.ts';
import { type Refusal, unless } from '../rule.ts';

const SWAPS: Record<Id, Load> = { pistol: 'armor-piercing', shotgun: 'slugs' };

/** What it can be loaded with. */
export function loadsFor({ ammo = '' }: Weapon): Load[] {
  const swap = SWAPS[ammo];
  return swap ? ['standard', swap] : ['standard'];
}

const stepDown = (dice?: string): string | undefined => dice && diceText(stepDice(parseDice(dice), -1));

function withLoad(weapon: Weapon, load: Load | undefined): Weapon {
  const { name, pv = 0, damage, versatileDamage, properties } = weapon;
  if (load === 'slugs')
    return { ...weapon, name: `${name} (slugs)`, pv: pv + 2, properties: properties.filter((one) => one !== 'shot') };
  if (load !== 'armor-piercing') return weapon;
  return {
    ...weapon,
    name: `${name} (AP)`,
    pv: pv + 1,
    damage: stepDown(damage),
    versatileDamage: stepDown(versatileDamage),
  };
}

/** A weapon's figures as this one copy of it has them. */
export function asLoaded(weapon: Weapon, { load, belt, damageType }: Gear): Weapon {
  const loaded = withLoad(weapon, load);
  const fed: Weapon = belt ? { ...loaded, rounds: belt, reload: 'action' } : loaded;
  return damageType ? { ...fed, damageType } : fed;
}

export const cannotDeal = (item: Item, type: DamageType | undefined): Refusal =>
  unless(
    !type || (item.is === 'weapon' && item.damageTypeChoices?.includes(type)),
    `The ${item.name} does not deal ${type} damage.`,
  );
