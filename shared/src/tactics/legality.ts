import type { Combatant } from '../engine/world.ts';
import type { CreatureCommand } from '../model/index.ts';
import { checkCommand } from '../rules/commands.ts';
import type { Refusal } from '../rules/rule.ts';
import { refusalFrom } from '../table/outcomes.ts';

/** What the rules alone say against a command. Seats, pauses and prompts are no concern of planning. */
export const refusalTo = ({ world }: Combatant, command: CreatureCommand): Refusal =>
  refusalFrom(() => checkCommand(world, command));
