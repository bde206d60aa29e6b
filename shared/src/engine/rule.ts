import type { CommandOf, CreatureCommand, GmCommand } from '../model/index.ts';
import type { Cost } from './features/activation.ts';
import type { Play } from './play.ts';
import type { Combatant, World } from './world.ts';

/** Why not, in the table's words; or nothing, if it may be done. Checks chain with `??`. */
export type Refusal = string | undefined;

/**
 * `check` is given only what the seat knows, so it also greys out buttons. `run` is given the truth.
 * Whatever `run` looks up and may not find, `check` looks up too, so that nothing it accepts is then refused.
 */
export type CreatureRule<Command> = {
  /** Without one it can be done at any time, in any state. */
  cost?: Cost | 'move' | ((who: Combatant, command: Command) => Cost | undefined);
  check?(who: Combatant, command: Command): Refusal;
} & (
  | { run(play: Play, who: Combatant, command: Command): void }
  /** For a deed that depends on how things stood before its cost was paid. */
  | { prepare(who: Combatant, command: Command): (play: Play) => void }
);

export interface GmRule<Command> {
  check?(world: World, command: Command): Refusal;
  run(play: Play, command: Command): void;
}

export type CreatureRules<Verb extends CreatureCommand['do']> = { [V in Verb]: CreatureRule<CommandOf<V>> };
export type GmRules<Verb extends GmCommand['do']> = { [V in Verb]: GmRule<CommandOf<V>> };

export type Rules = CreatureRules<CreatureCommand['do']> & GmRules<GmCommand['do']>;
