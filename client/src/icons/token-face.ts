import { portraitFile, type Side } from '@setpiece/shared';
import { type IconName, iconOfCreature } from './icons.ts';

/** The outline of each side's token, as SVG path data about the origin, for a square of 48. */
export const OUTLINES: Record<Side, string> = {
  heroes: 'M-19.5 0a19.5 19.5 0 1 0 39 0a19.5 19.5 0 1 0-39 0z',
  foes: 'M-2.5-22.5q2.5-2.5 5 0l20 20q2.5 2.5 0 5l-20 20q-2.5 2.5-5 0l-20-20q-2.5-2.5 0-5z',
};

export const FACE = { iconSize: 23, initialsSize: 18, innerRing: 15.5, portraitScale: 0.86 } as const;

/** "Mara Voss" as "MV", "Jun" as "JU". */
export function initialsOf(name: string): string {
  const words = name.split(/\s+/).map((word) => word.match(/[\p{L}\p{N}]/gu) ?? []);
  const [first = [], ...others] = words.filter((letters) => letters.length > 0);
  return [first[0] ?? '?', others.at(-1)?.[0] ?? first[1]].join('').toUpperCase();
}

/** A circle is narrower than a diamond, and the same crop fills both. */
export const portraitSide = (side: Side): number => (side === 'heroes' ? 39 : 48);

/** An uploaded picture may be anyone's, so only one of the game's icons marks an NPC. */
export const looksLikeHero = (side: Side, icon: string | undefined): boolean =>
  side === 'heroes' && (icon === undefined || portraitFile(icon) !== undefined);

/** A hero has no icon and shows initials; an NPC keeps its icon on whichever side it fights. */
export const faceIcon = (side: Side, icon: string | undefined): IconName | undefined =>
  looksLikeHero(side, icon) ? undefined : iconOfCreature(icon);
