/** What the builder asks, and what it finds wanting. */
import type { Grant } from '../../engine/careers.ts';
import type { Id } from '../../model/index.ts';

/** The book's six steps. What a later level asks belongs to `levels`. */
export const BUILD_STEPS = ['concept', 'background', 'profession', 'scores', 'class', 'levels', 'finish'] as const;
export type BuildStep = (typeof BUILD_STEPS)[number];

export interface Choice {
  id: string;
  label: string;
  detail?: string;
  /** Why it cannot be picked. */
  refusal?: string;
  /** How many of its question's `count` it takes up. One, if it is missing. */
  weight?: number;
  repeats?: boolean;
}

export interface Where {
  step: BuildStep;
  level: number;
}

export interface BuildQuestion extends Where {
  /** Its answer's key in `HeroBuild.picks`. */
  id: Id;
  is: Exclude<Grant['is'], 'wealth'> | 'feat' | 'exchange';
  /** The class, origin, talent or feat that asks. */
  source: string;
  /** What is picked, as it reads after "choose": "2 skills". */
  wanted: string;
  count: number;
  choices: Choice[];
  /** The legal part of its answer. */
  picked: string[];
  /** How much of `count` is still to pick. An exchange may be left at that. */
  left: number;
}

export interface Fault extends Where {
  text: string;
}

const NOUNS: Record<BuildQuestion['is'], [string, string]> = {
  score: ['ability to raise by 1', 'abilities to raise by 1'],
  skill: ['skill', 'skills'],
  expertise: ['skill for expertise', 'skills for expertise'],
  save: ['saving throw', 'saving throws'],
  equipment: ['kind of equipment', 'kinds of equipment'],
  feature: ['option', 'options'],
  language: ['language', 'languages'],
  feat: ['minor feat', 'minor feats'],
  exchange: ['to give up', 'to give up'],
};

export const countOf = (is: BuildQuestion['is'], count: number): string => `${count} ${NOUNS[is][count === 1 ? 0 : 1]}`;

export const isOpen = ({ is, left }: BuildQuestion): boolean => is !== 'exchange' && left > 0;

export const UNDECIDED_LANGUAGE = 'Decided in play';

export const LANGUAGES = [
  'English',
  'Spanish',
  'Mandarin',
  'Hindi',
  'French',
  'Arabic',
  'Bengali',
  'Russian',
  'Portuguese',
  'Indonesian',
];
