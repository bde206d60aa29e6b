import type { ByLevel, HeroClass, Scores, Talent } from '../../engine/careers.ts';
import type { Combatant } from '../../engine/world.ts';
import { ABILITY_NAMES, type Term } from '../../model/index.ts';

export const HIGHEST_LEVEL = 10;

export const modifierFor = (score: number): number => Math.floor((score - 10) / 2);

/** An NPC has no level, and counts as the first. */
export const heroLevel = ({ sheet }: Combatant): number => (sheet.is === 'hero' ? sheet.level : 1);

export const classOf = ({ sheet, world }: Combatant): HeroClass | undefined =>
  sheet.is === 'hero' ? world.content.classes.get(sheet.class ?? '') : undefined;

export const atLevel = <T>(table: ByLevel<T>, level: number): T => table[level - 1] ?? table[0];

/** Those that come with this very level, the archetype's first. */
export const talentsAt = ({ archetype, talents }: HeroClass, level: number): Talent[] => [
  ...(archetype.talents[level] ?? []),
  ...(talents[level] ?? []),
];

export const talentsBy = (heroClass: HeroClass, level: number): Talent[] =>
  Array.from({ length: level }, (_, index) => talentsAt(heroClass, index + 1)).flat();

export function defenseTerms({ archetype }: HeroClass, level: number, scores: Scores): Term[] {
  const ability = archetype.defendsWith.reduce((best, other) => (scores[other] > scores[best] ? other : best));
  return [
    { label: 'Base', value: 10 },
    { label: ABILITY_NAMES[ability], value: modifierFor(scores[ability]) },
    { label: `${archetype.name} Defense bonus`, value: atLevel(archetype.defenseBonus, level) },
  ];
}

/** `rolled` holds the Hit Die of each level from the second, where it was rolled. The others take the average. */
export function hitPointTerms(
  { archetype: { hitDie } }: HeroClass,
  level: number,
  scores: Scores,
  rolled: readonly (number | undefined)[] = [],
): Term[] {
  const later = Array.from({ length: level - 1 }, (_, index) => ({
    label: `Level ${index + 2}`,
    value: rolled[index] ?? hitDie / 2 + 1,
  }));
  return [
    { label: 'Level 1', value: hitDie },
    ...later,
    { label: `Constitution × ${level}`, value: modifierFor(scores.con) * level },
  ];
}
