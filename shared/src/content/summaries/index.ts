import { ATTACKS } from './attacks.ts';
import { CHASES } from './chases.ts';
import type { RuleSummary } from './define.ts';
import { HARM } from './harm.ts';
import { TURNS } from './turns.ts';

export const RULE_SUMMARIES: readonly RuleSummary[] = [...ATTACKS, ...HARM, ...TURNS, ...CHASES];
