import type { PackId } from '@setpiece/shared';
import { ACTION_ICONS } from './action-icons.ts';
import { CREATURE_ICONS } from './creature-icons.ts';
import { ITEM_ICONS } from './item-icons.ts';
import { STATE_ICONS } from './state-icons.ts';

/** Those that are imported come from game-icons.net, under CC BY 3.0. */
const ICONS = { ...CREATURE_ICONS, ...ACTION_ICONS, ...ITEM_ICONS, ...STATE_ICONS };

type Source = (typeof ICONS)[keyof typeof ICONS];
type PackIcon = `${PackId}.${string}`;
export type IconName = keyof typeof ICONS | PackIcon;
export type CreatureIcon = keyof typeof CREATURE_ICONS | PackIcon;

const SOURCES: Partial<Record<IconName, Source>> = { ...ICONS };

export const ICON_NAMES = Object.keys(ICONS) as IconName[];
export const CREATURE_ICON_NAMES = Object.keys(CREATURE_ICONS) as CreatureIcon[];

/** Every icon is drawn in a square of this side. */
export const ICON_BOX = 512;

/** The icon as SVG path data, which an SVG path and a `Path2D` both take. A table shows few, so most are fetched singly. */
export async function fetchIcon(name: IconName): Promise<string> {
  const source = SOURCES[name] ?? ICONS.person;
  const { body } = typeof source === 'function' ? (await source()).default : source;
  return body.split(' d="')[1]?.split('"')[0] ?? '';
}

export const iconOfCreature = (icon: string | undefined): CreatureIcon =>
  CREATURE_ICON_NAMES.find((name) => name === icon) ?? 'person';

/** A pack calls this as it loads, so that no other campaign's browser holds its icons. */
export function addCreatureIcons(pack: PackId, icons: Record<string, Source>): void {
  for (const [name, source] of Object.entries(icons)) {
    SOURCES[`${pack}.${name}`] = source;
    CREATURE_ICON_NAMES.push(`${pack}.${name}`);
  }
}
