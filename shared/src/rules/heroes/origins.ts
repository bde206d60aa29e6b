/** Backgrounds and professions, and the book's recipes for new ones. */
import type { Grant, Origin } from '../../engine/careers.ts';
import type { Content } from '../../engine/world.ts';
import type { CustomOrigin, EquipmentCategory, HeroBuild, OriginKind } from '../../model/index.ts';
import { type Refusal, unless } from '../rule.ts';

export const PROFESSION_POINTS = 6;

/** What each part of a profession costs. The book prices a feature and not an expertise, so they cost the same. */
export const PART_POINTS = { score: 1, skill: 0.5, expertise: 0.5, feature: 0.5 };
/** By Wealth Level. A profession has no other. */
export const WEALTH_POINTS: ReadonlyMap<number, number> = new Map([
  [1, 0.5],
  [2, 1],
  [3, 1.5],
  [4, 2.5],
  [5, 3.5],
]);
export const EQUIPMENT_POINTS: Record<EquipmentCategory, number> = {
  basic: 0,
  advanced: 0.5,
  historical: 0.5,
  improvised: 0.5,
  military: 1,
};

export const professionPoints = ({ scores, skills, equipment, expertise, feature, wealth = 0 }: CustomOrigin): number =>
  scores.length * PART_POINTS.score +
  skills.length * PART_POINTS.skill +
  (expertise ? PART_POINTS.expertise : 0) +
  (feature ? PART_POINTS.feature : 0) +
  equipment.reduce((sum, category) => sum + EQUIPMENT_POINTS[category], 0) +
  (WEALTH_POINTS.get(wealth) ?? 0);

function backgroundFault({ scores, skills, equipment, language, feature, expertise, wealth }: CustomOrigin): Refusal {
  const proficiencies = skills.length + equipment.length;
  return (
    unless(scores.length === 1, 'A background raises one ability score.') ??
    unless(!expertise && !wealth, 'A background gives no expertise and no Wealth Level.') ??
    unless(proficiencies > 0, 'A background gives a skill or an equipment proficiency.') ??
    unless(
      proficiencies + Number(!!language) + Number(!!feature) === 2,
      'Beside its first proficiency, a background gives one thing: a feature, a language or a second proficiency.',
    )
  );
}

function professionFault(custom: CustomOrigin): Refusal {
  const { scores, skills, equipment, language, feature, expertise, wealth } = custom;
  const points = professionPoints(custom);
  return (
    unless(scores.length > 0, 'A profession raises at least one ability score.') ??
    unless(skills.length + equipment.length > 0, 'A profession gives at least one proficiency.') ??
    unless(wealth, 'A profession has a Wealth Level.') ??
    unless(!!feature !== !!expertise, 'A profession has either a feature or an expertise.') ??
    unless(!expertise || skills.includes(expertise), "A profession's expertise is in one of its own skills.") ??
    unless(!language, 'The recipe for a profession has no price for a language.') ??
    unless(points === PROFESSION_POINTS, `A profession is worth ${PROFESSION_POINTS} points, and this is ${points}.`)
  );
}

export const originsOf = (content: Content, kind: OriginKind): ReadonlyMap<string, Origin> =>
  kind === 'background' ? content.backgrounds : content.professions;

export function originFault(content: Content, build: HeroBuild, kind: OriginKind): Refusal {
  const chosen = build[kind];
  if (!chosen) return `Choose a ${kind}.`;
  if (typeof chosen === 'string')
    return unless(originsOf(content, kind).has(chosen), `There is no ${kind} “${chosen}”.`);
  const lists = [chosen.scores, chosen.skills, chosen.equipment];
  return (
    unless(chosen.name, `Name your ${kind}.`) ??
    unless(
      lists.every((list) => new Set<string>(list).size === list.length),
      `A ${kind} gives each thing once.`,
    ) ??
    (kind === 'background' ? backgroundFault(chosen) : professionFault(chosen))
  );
}

function grantsOf({ scores, skills, equipment, expertise, language, wealth = 0 }: CustomOrigin): Grant[] {
  return [
    { is: 'score', from: scores, count: scores.length },
    { is: 'skill', from: skills, count: skills.length },
    { is: 'equipment', from: equipment, count: equipment.length },
    { is: 'expertise', from: expertise ? [expertise] : [], count: Number(!!expertise) },
    { is: 'language', count: Number(!!language) },
    { is: 'wealth', count: wealth },
  ];
}

/** A custom one's summary is its feature, which is the GM's to apply. */
export function originOf(content: Content, build: HeroBuild, kind: OriginKind): Origin | undefined {
  const chosen = build[kind];
  if (typeof chosen !== 'object') return originsOf(content, kind).get(chosen ?? '');
  return {
    id: 'custom',
    name: chosen.name ?? `Your own ${kind}`,
    summary: chosen.feature ?? '',
    grants: grantsOf(chosen),
    features: [],
    gear: [],
    keepsakes: chosen.keepsakes ? [chosen.keepsakes] : [],
  };
}
