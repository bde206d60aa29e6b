import { campaignOf } from '@setpiece/shared';
import { RULE_SUMMARIES } from '@setpiece/shared/summaries';
import type { Situation } from '../battle/tools/tool.ts';
import { actionsFor, commandsFor } from './commands.ts';
import { type Finding, facts } from './finding.ts';
import { thingsFor } from './things.ts';

function rulesFor({ world: { state, content }, seat }: Situation): Finding[] {
  const optional = seat.role === 'gm' ? (campaignOf(state).systems ?? []) : [];
  const systems = optional
    .flatMap((id) => content.systems.get(id) ?? [])
    .map(({ name, summary }) => ({ name, also: 'optional', text: summary }));
  return [...RULE_SUMMARIES, ...systems].map(({ name, also, text }) => ({
    name,
    also,
    kind: 'Rule',
    facts: () => facts([undefined, text]),
  }));
}

/** All that this seat may find. It is made from the seat's own view, so it can hold no secret. */
export function findingsFor(situation: Situation): Finding[] {
  const actions = actionsFor(situation);
  return [...rulesFor(situation), ...thingsFor(situation, actions), ...commandsFor(situation, actions)];
}
