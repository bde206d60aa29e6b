import type { Refusal } from '../engine/rule.ts';

export type { CreatureRule, CreatureRules, GmRule, GmRules, Refusal } from '../engine/rule.ts';

export const unless = (allowed: unknown, refusal: string): Refusal => (allowed ? undefined : refusal);

/** The changes that a command actually names. */
export const given = <T extends object>(changes: T): Partial<T> =>
  Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as Partial<T>;
