import type { Explosive, Item, Weapon } from '@setpiece/shared';
import type { IconName } from './icons.ts';

/** Words of an id, so that a stat block's "concealed-pistol" matches too. The first row that fits wins. */
type WordTable = readonly (readonly [IconName, string])[];

const WEAPON_WORDS: WordTable = [
  ['launcher', 'launcher'],
  ['grenade', 'grenade explosive'],
  ['revolver', 'revolver'],
  ['smg', 'smg submachine'],
  ['machine-gun', 'machine'],
  ['carbine', 'assault carbine tactical'],
  ['rifle', 'rifle'],
  ['shotgun', 'shotgun'],
  ['pistol', 'pistol'],
  ['taser', 'taser stun'],
  ['spray', 'spray'],
  ['flamethrower', 'flamethrower'],
  ['crossbow', 'crossbow harpoon'],
  ['bow', 'bow longbow'],
  ['slingshot', 'slingshot'],
  ['knuckles', 'knuckles'],
  ['punch', 'unarmed punch fist slam kick'],
  ['knife', 'knife dagger poniard'],
  ['machete', 'machete'],
  ['sword', 'sword rapier katana'],
  ['axe', 'axe hatchet'],
  ['hammer', 'hammer sledgehammer'],
  ['spear', 'spear javelin'],
  ['staff', 'staff quarterstaff blowgun'],
  ['whip', 'whip'],
  ['chainsaw', 'chainsaw'],
  ['nunchaku', 'nunchaku'],
  ['shuriken', 'shuriken'],
  ['boomerang', 'boomerang'],
  ['net', 'net'],
  ['bottle', 'object thing'],
];

const EXPLOSIVE_WORDS: WordTable = [
  ['molotov', 'molotov'],
  ['dynamite', 'tnt dynamite'],
  ['flashbang', 'flashbang flare'],
  ['smoke', 'smoke'],
];

const KIT_WORDS: WordTable = [
  ['first-aid', 'aid'],
  ['laptop', 'computer hacking'],
  ['toolbox', 'kit'],
  ['binoculars', 'binoculars'],
  ['handcuffs', 'handcuffs ties'],
  ['phone', 'smartphone'],
  ['flashlight', 'flashlight'],
];

const BY_AMMO = new Map<string | undefined, IconName>([
  ['rifle', 'rifle'],
  ['shotgun', 'shotgun'],
  ['machine-gun', 'machine-gun'],
  ['grenade', 'grenade'],
  ['rocket', 'launcher'],
]);

const BY_EXPLOSIVE_KIND: Record<Explosive['kind'], IconName> = {
  grenade: 'grenade',
  mine: 'mine',
  charge: 'dynamite',
  rocket: 'rocket',
  missile: 'rocket',
};

function byWord(table: WordTable, id: string): IconName | undefined {
  const words = id.split(/\W/);
  return table.find(([, names]) => names.split(' ').some((name) => words.includes(name)))?.[0];
}

function byKind(weapon: Weapon): IconName {
  if (weapon.natural && weapon.damageType !== 'ballistic') return 'paw';
  return weapon.kind === 'melee' ? 'club' : (BY_AMMO.get(weapon.ammo) ?? 'pistol');
}

export function iconOfItem(item: Item): IconName {
  switch (item.is) {
    case 'weapon':
      return byWord(WEAPON_WORDS, item.id) ?? byKind(item);
    case 'explosive':
      return byWord(EXPLOSIVE_WORDS, item.id) ?? BY_EXPLOSIVE_KIND[item.kind];
    case 'armor':
      return item.kind === 'shield' ? 'riot-shield' : 'vest';
    case 'kit':
      return byWord(KIT_WORDS, item.id) ?? (item.trap ? 'mine' : 'backpack');
  }
}
