/** What a hero has gathered so far, as a build is walked from its first step to its last level. */
import type { Scores } from '../../engine/careers.ts';
import type { Content } from '../../engine/world.ts';
import {
  ABILITIES,
  type Ability,
  type EquipmentCategory,
  type HeroBuild,
  type Id,
  type Skill,
  type Term,
} from '../../model/index.ts';
import { type BuildQuestion, type Choice, countOf, type Fault, isOpen } from './questions.ts';

export interface Tally {
  content: Content;
  build: HeroBuild;
  scoreTerms: Record<Ability, Term[]>;
  wealthTerms: Term[];
  saves: Ability[];
  skills: Skill[];
  expertise: Skill[];
  equipment: EquipmentCategory[];
  languages: string[];
  features: Id[];
  /** Basic feats are here as often as they were taken. */
  feats: Id[];
  questions: BuildQuestion[];
  faults: Fault[];
}

export const sumOfTerms = (terms: readonly Term[]): number => terms.reduce((sum, { value }) => sum + value, 0);

export const byAbility = <T>(of: (ability: Ability) => T): Record<Ability, T> =>
  Object.fromEntries(ABILITIES.map((ability) => [ability, of(ability)])) as Record<Ability, T>;

export const scoresIn = ({ scoreTerms }: Tally): Scores => byAbility((ability) => sumOfTerms(scoreTerms[ability]));

const BASES = { standard: 'Standard set', points: 'Point buy', dice: 'Rolled' };

/** A score that is still to be given counts as an ordinary person's. */
export const newTally = (content: Content, build: HeroBuild): Tally => ({
  content,
  build,
  scoreTerms: byAbility((ability) => [{ label: BASES[build.method], value: build.scores[ability] ?? 10 }]),
  wealthTerms: [],
  saves: [],
  skills: [],
  expertise: [],
  equipment: [],
  languages: [],
  features: [],
  feats: [],
  questions: [],
  faults: [],
});

export function addTo<T>(list: T[], more: readonly T[]): void {
  for (const one of more) if (!list.includes(one)) list.push(one);
}

export type Asking = Pick<BuildQuestion, 'id' | 'is' | 'source' | 'step' | 'level' | 'count'> & { wanted?: string };

/**
 * Puts a question, and hands each legal part of its answer to `take`. The choices are worked out again after each, since
 * one pick can open or close another.
 */
export function ask(tally: Tally, asking: Asking, choicesNow: () => Choice[], take: (id: string) => void): void {
  const { step, level, source, is } = asking;
  const fault = (text: string): void => void tally.faults.push({ step, level, text: `${source}: ${text}` });
  const choices = choicesNow();
  const legal = choices.filter(({ refusal }) => !refusal);
  const count = legal.some(({ repeats }) => repeats) ? asking.count : Math.min(asking.count, legal.length);
  const wanted = asking.wanted ?? countOf(is, count);
  const question: BuildQuestion = { ...asking, count, wanted, choices, picked: [], left: count };
  if (count > 0) tally.questions.push(question);
  for (const id of tally.build.picks[asking.id] ?? []) {
    const choice = question.choices.find((one) => one.id === id);
    if (!choice) fault(`“${id}” is not among the choices.`);
    else if (!choice.repeats && question.picked.includes(id)) fault(`${choice.label} is picked twice.`);
    else if (choice.refusal) fault(`${choice.label} cannot be picked. ${choice.refusal}`);
    else if ((choice.weight ?? 1) > question.left) fault(`${choice.label} is more than ${wanted}.`);
    else {
      question.picked.push(id);
      question.left -= choice.weight ?? 1;
      take(id);
      question.choices = choicesNow().map((one) => (one.id === id && !one.repeats ? choice : one));
    }
  }
  if (!isOpen(question)) return;
  fault(question.picked.length > 0 ? `choose ${question.left} more, for ${wanted}.` : `choose ${wanted}.`);
}
