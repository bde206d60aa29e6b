/** Which level a hero may have, and what changes with it. */
import { type Combatant, combatant, required, type World } from '../../engine/world.ts';
import { ABILITIES, ABILITY_NAMES, campaignOf, type HeroSheet, type Id, signed, titleOf } from '../../model/index.ts';
import { proficiencyFor } from '../creatures/stats.ts';
import type { Figures } from './build.ts';

export const heroSheetOf = (who: Combatant): HeroSheet =>
  required(who.sheet.is === 'hero' ? who.sheet : undefined, `${who.name} is not a hero.`);

export const heroesIn = (world: World): Combatant[] =>
  Object.values(world.state.sheets)
    .flatMap(({ id, is }) => (is === 'hero' ? [combatant(world, id)] : []))
    .sort((a, b) => a.now.rank - b.now.rank);

export const levelEarned = ({ level, earned = level }: HeroSheet): number => Math.max(level, earned);

/** The highest level at which a player may bring in a new hero. */
export const entryLevel = (world: World): number =>
  Math.max(
    campaignOf(world.state).options.startingLevel ?? 1,
    ...heroesIn(world).map((who) => levelEarned(heroSheetOf(who))),
  );

export interface Difference {
  label: string;
  /** One without `to` is lost, and one without `from` is gained. */
  from?: string;
  to?: string;
}

export function differences({ content }: World, old: Omit<HeroSheet, 'id'>, next: Figures): Difference[] {
  const figure = (label: string, of: (sheet: typeof old) => string | number): Difference[] =>
    of(old) === of(next) ? [] : [{ label, from: String(of(old)), to: String(of(next)) }];
  const list = (label: string, of: (sheet: typeof old) => Id[], nameOf = titleOf): Difference[] => [
    ...of(next).flatMap((id) => (of(old).includes(id) ? [] : [{ label, to: nameOf(id) }])),
    ...of(old).flatMap((id) => (of(next).includes(id) ? [] : [{ label, from: nameOf(id) }])),
  ];
  return [
    figure('Level', ({ level }) => level),
    figure('Class', (sheet) => content.classes.get(sheet.class ?? '')?.name ?? 'None'),
    figure('Hit points', ({ maxHp }) => maxHp),
    figure('Defense', ({ defense }) => defense),
    figure('Proficiency bonus', ({ level }) => signed(proficiencyFor(level))),
    figure('Wealth Level', ({ wealth = 0 }) => wealth),
    ...ABILITIES.map((ability) => figure(ABILITY_NAMES[ability], ({ scores }) => scores[ability])),
    list('Saving throw', ({ saves }) => saves.map((ability) => ABILITY_NAMES[ability])),
    list('Skill', ({ skills }) => skills),
    list('Expertise', ({ expertise }) => expertise),
    list('Equipment', ({ equipment }) => equipment),
    list(
      'Feature',
      ({ features }) => features,
      (id) => content.features.get(id)?.name ?? id,
    ),
  ].flat();
}

export function describeDifference({ label, from, to }: Difference): string {
  if (from && to) return `${label} ${from} → ${to}`;
  const name = label === 'Feature' ? (to ?? from) : `${to ?? from} (${label.toLowerCase()})`;
  return `${to ? 'gains' : 'loses'} ${name}`;
}
