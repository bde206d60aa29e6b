import type { Weapon } from '@setpiece/shared';
import { expect, test } from 'vitest';
import { fetchIcon, ICON_NAMES, iconOfCreature, iconOfItem, initialsOf } from '../../src/icons/index.ts';

test('every icon gives path data of its own', async () => {
  const paths = await Promise.all(ICON_NAMES.map(fetchIcon));
  for (const path of paths) expect(path).toMatch(/^m[\d\s.,a-z-]+$/i);
  expect(new Set(paths).size).toBe(ICON_NAMES.length);
});

test.each([undefined, 'dragon', 'constructor', 'pistol'])('a creature whose icon is %s shows a person', (icon) => {
  expect(iconOfCreature(icon)).toBe('person');
});

test.each<[string, Partial<Weapon>, string]>([
  ['heavy-revolver', { ammo: 'pistol' }, 'revolver'],
  ['special-ops-smg', { ammo: 'pistol' }, 'smg'],
  ['hand-cannon', { ammo: 'pistol' }, 'pistol'],
  ['grenade-launcher', { ammo: 'grenade' }, 'launcher'],
  ['old-faithful', { ammo: 'shotgun' }, 'shotgun'],
  ['bite', { kind: 'melee', natural: true }, 'paw'],
  ['bayonet', { kind: 'melee' }, 'club'],
])('the weapon %s has its icon', (id, figures, icon) => {
  const weapon: Weapon = { is: 'weapon', id, name: id, kind: 'ranged', category: 'basic', properties: [], ...figures };
  expect(iconOfItem(weapon)).toBe(icon);
});

test.each([
  ['Mara Voss', 'MV'],
  ['Jun', 'JU'],
  ['"Doc" de la Cruz', 'DC'],
  ['élan Žižek', 'ÉŽ'],
  ['🙂', '?'],
])('%s has the initials %s', (name, initials) => {
  expect(initialsOf(name)).toBe(initials);
});
