import type { Grant, Origin, Talent } from '../../../engine/careers.ts';
import { defineFeature } from '../../../engine/features/hooks.ts';
import { ABILITIES, type Ability, type Id, idOf, type Skill } from '../../../model/index.ts';
import { advantageWhen, type Fits } from '../claims.ts';
import { type Details, skills } from '../define.ts';

export const special: (name: string, summary: string, details?: Details) => Talent = defineFeature('origin');

/** Advantage on some checks, in a case that the table judges. */
export const edge = (name: string, checks: string, when: string, fits: Fits): Talent =>
  special(name, `Advantage on ${checks} ${when}.`, advantageWhen(when, fits));

/** A button that puts a request before the GM. */
export const callingOn = (asks: string): Details => ({
  automated: false,
  use: { cost: 'free', anyTime: true, asks, run: () => undefined },
});

export const perk = (name: string, summary: string): Talent => special(name, summary, callingOn('What do you need?'));

/** +1 to one of these. */
export const raise = (...from: Ability[]): Grant => ({ is: 'score', count: 1, from });

/** +1 to this, and to so many others. */
export const raiseWith = (ability: Ability, others: number): Grant[] => [
  raise(ability),
  { is: 'score', count: others, from: ABILITIES.filter((other) => other !== ability) },
];

export const trained = (...all: Skill[]): Grant => skills(all.length, ...all);
export const language: Grant = { is: 'language', count: 1 };
export const wealth = (count: number): Grant => ({ is: 'wealth', count });

interface Page {
  grants: readonly (Grant | readonly Grant[])[];
  feature?: Talent;
  keepsakes: readonly string[];
  gear?: readonly Id[];
}

export const origin = (name: string, summary: string, { grants, feature, keepsakes, gear = [] }: Page): Origin => ({
  id: idOf(name),
  name,
  summary,
  grants: grants.flat(),
  features: feature ? [feature] : [],
  keepsakes,
  gear,
});
