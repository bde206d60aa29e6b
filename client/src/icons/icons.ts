import { ACTION_ICONS } from './action-icons.ts';
import { CREATURE_ICONS } from './creature-icons.ts';
import { ITEM_ICONS } from './item-icons.ts';
import { STATE_ICONS } from './state-icons.ts';

/** Those that are imported come from game-icons.net, under CC BY 3.0. */
const ICONS = { ...CREATURE_ICONS, ...ACTION_ICONS, ...ITEM_ICONS, ...STATE_ICONS };

export type IconName = keyof typeof ICONS;
export type CreatureIcon = keyof typeof CREATURE_ICONS;

export const ICON_NAMES = Object.keys(ICONS) as IconName[];
export const CREATURE_ICON_NAMES = Object.keys(CREATURE_ICONS) as CreatureIcon[];

/** Every icon is drawn in a square of this side. */
export const ICON_BOX = 512;

/** The icon as SVG path data, which an SVG path and a `Path2D` both take. A table shows few, so most are fetched singly. */
export async function fetchIcon(name: IconName): Promise<string> {
  const source = ICONS[name];
  const { body } = typeof source === 'function' ? (await source()).default : source;
  return body.split(' d="')[1]?.split('"')[0] ?? '';
}

export const iconOfCreature = (icon: string | undefined): CreatureIcon =>
  CREATURE_ICON_NAMES.find((name) => name === icon) ?? 'person';
