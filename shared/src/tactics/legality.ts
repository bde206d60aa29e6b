import type { Combatant } from '../engine/world.ts';
import type { CreatureCommand } from '../model/index.ts';
import { checkCommand } from '../rules/commands.ts';
import type { Refusal } from '../rules/rule.ts';
import { orMissing } from '../table/outcomes.ts';

/** What the rules alone say against a command. Seats, pauses and prompts are no concern of planning. */
export function refusalTo({ world }: Combatant, command: CreatureCommand): Refusal {
  const refusal = orMissing(() => checkCommand(world, command));
  return typeof refusal === 'object' ? refusal.reason : refusal;
}
