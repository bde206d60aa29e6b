/** From a hero's choices to its sheet. */
import type { HeroClass } from '../../engine/careers.ts';
import type { Content } from '../../engine/world.ts';
import { type Ability, type HeroBuild, type HeroSheet, type Id, ORIGIN_KINDS, type Term } from '../../model/index.ts';
import { type Refusal, unless } from '../rule.ts';
import { defenseTerms, hitPointTerms } from './classes.ts';
import { type Giver, receive } from './granting.ts';
import { chooseFeats, gain, gainTalents, learn } from './levels.ts';
import { originFault, originOf } from './origins.ts';
import { BUILD_STEPS, type BuildQuestion, type BuildStep, type Fault, type Where } from './questions.ts';
import { scoresFault } from './scores.ts';
import { addTo, newTally, scoresIn, sumOfTerms, type Tally } from './tally.ts';

const SPEED = 30;

export const blankBuild = (level = 1): HeroBuild => ({ level, method: 'standard', scores: {}, picks: {} });

/** The part of a sheet that its build settles. */
export type Figures = Omit<HeroSheet, 'id'> & { build: HeroBuild };

export interface Review {
  questions: BuildQuestion[];
  /** What is missing or wrong, in the order of the steps. A build with none is legal. */
  faults: Fault[];
  /** With what has been chosen so far. Until there is a class, its hit points and Defense mean nothing. */
  sheet: Figures;
  heroClass?: HeroClass;
  terms: { scores: Record<Ability, Term[]>; maxHp: Term[]; defense: Term[]; wealth: Term[] };
  languages: string[];
  feats: Id[];
}

function firstLevel(tally: Tally, heroClass: HeroClass | undefined): Giver[] {
  const { content, build } = tally;
  const givers: Giver[] = [
    { id: 'native', name: 'Upbringing', step: 'background', level: 1, grants: [{ is: 'language', count: 2 }] },
  ];
  for (const step of ORIGIN_KINDS) {
    const origin = originOf(content, build, step);
    const where: Where = { step, level: 1 };
    if (origin)
      givers.push({ ...origin, ...where, id: `${step}.${origin.id}` }, ...gain(tally, origin.features, where));
  }
  if (!heroClass) return givers;
  addTo(tally.saves, heroClass.saves);
  addTo(tally.equipment, heroClass.equipment);
  return [...givers, { ...heroClass, step: 'class', level: 1 }, ...gainTalents(tally, heroClass, 1)];
}

function walk(content: Content, build: HeroBuild, heroClass: HeroClass | undefined): Tally {
  const tally = newTally(content, build);
  const wants: [BuildStep, Refusal][] = [
    ['concept', unless(build.name, 'Give your hero a name.')],
    ...ORIGIN_KINDS.map((kind): [BuildStep, Refusal] => [kind, originFault(content, build, kind)]),
    ['scores', scoresFault(build)],
    ['class', unless(heroClass, build.class ? `There is no class “${build.class}”.` : 'Choose a class.')],
  ];
  for (const [step, text] of wants) if (text) tally.faults.push({ step, level: 1, text });
  receive(tally, firstLevel(tally, heroClass));
  const known: Id[] = [];
  for (let level = 1; heroClass && level <= build.level; level++) {
    if (level > 1) receive(tally, gainTalents(tally, heroClass, level));
    if (level % 2 === 0) chooseFeats(tally, heroClass, level);
    learn(tally, heroClass, level, known);
  }
  return tally;
}

/** The Hit Die rolled for each level from the second. One of another size was rolled for another class. */
const rolledFor = ({ level, dice }: HeroBuild, hitDie: number): (number | undefined)[] =>
  Array.from(
    { length: level - 1 },
    (_, index) => dice?.hitPoints?.find((roll) => roll.level === index + 2 && roll.sides === hitDie)?.face,
  );

export function reviewBuild(content: Content, build: HeroBuild): Review {
  const { level } = build;
  const heroClass = content.classes.get(build.class ?? '');
  const tally = walk(content, build, heroClass);
  const { questions, saves, skills, expertise, equipment, features, languages, feats } = tally;
  const [scores, hitDie] = [scoresIn(tally), heroClass?.archetype.hitDie ?? 0];
  const terms = {
    scores: tally.scoreTerms,
    maxHp: heroClass ? hitPointTerms(heroClass, level, scores, rolledFor(build, hitDie)) : [],
    defense: heroClass ? defenseTerms(heroClass, level, scores) : [],
    wealth: tally.wealthTerms,
  };
  const sheet: Figures = {
    is: 'hero',
    concept: build.concept ?? heroClass?.name ?? 'Hero',
    class: heroClass?.id,
    wealth: Math.max(0, sumOfTerms(terms.wealth)),
    level,
    scores,
    maxHp: Math.max(level, sumOfTerms(terms.maxHp)),
    defense: sumOfTerms(terms.defense),
    speed: SPEED,
    hitDie,
    saves,
    skills,
    expertise,
    equipment,
    features,
    build,
  };
  const faults = tally.faults.sort((a, b) => BUILD_STEPS.indexOf(a.step) - BUILD_STEPS.indexOf(b.step));
  return { questions, faults, sheet, heroClass, terms, languages, feats };
}

/** Without the answers that no longer fit: those of another class, say, or of a level above its own. */
export function tidyBuild(content: Content, build: HeroBuild): HeroBuild {
  const answered = reviewBuild(content, build).questions.filter(({ picked }) => picked.length > 0);
  return { ...build, picks: Object.fromEntries(answered.map(({ id, picked }) => [id, picked])) };
}

const FAULTS_NAMED = 3;

export function describeFaults(faults: readonly Fault[]): Refusal {
  const more = faults.length > FAULTS_NAMED ? [`And ${faults.length - FAULTS_NAMED} more.`] : [];
  return [...faults.slice(0, FAULTS_NAMED).map(({ text }) => text), ...more].join(' ') || undefined;
}

/** Why a build is not legal. */
export const buildFault = (content: Content, build: HeroBuild): Refusal =>
  describeFaults(reviewBuild(content, build).faults);
