import type { Refusal } from '../engine/rule.ts';

export type { CreatureRule, CreatureRules, GmRule, GmRules, Refusal } from '../engine/rule.ts';

export const unless = (allowed: unknown, refusal: string): Refusal => (allowed ? undefined : refusal);

/** The changes that a command actually names. */
export function given<T extends object>(changes: T): Partial<T> {
  const named: Partial<T> = {};
  for (const field in changes) if (changes[field] !== undefined) named[field] = changes[field];
  return named;
}
