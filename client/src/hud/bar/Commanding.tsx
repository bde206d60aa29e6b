import { type Combatant, commanderOf, companionWith, heroOf, isTurnOf } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { select } from '../../battle/store.ts';
import { Pressable } from '../../ui/index.ts';
import type { Acting } from '../actions/action.ts';

const COMMANDS = 'Moving it is free. Its attack takes your action. Dash, Disengage or Dodge takes your bonus action.';

function priceTo(hero: Combatant): string {
  const { action, bonus } = hero.now.spent;
  const price = (name: string, isSpent: boolean): string => `${name}${isSpent ? ' (spent)' : ''}`;
  return `${shortName(hero)} pays: ${price('action', action)} to attack, ${price('bonus', bonus)} to Dash or Dodge`;
}

/** The way between a hero's bar and their companion's, and what commanding it costs. */
export function Commanding({ acting: { actor } }: { acting: Acting }): ReactNode {
  const [companion, hero, commander] = [companionWith(actor), heroOf(actor), commanderOf(actor)];
  if (companion)
    return (
      <Pressable className="chip" tooltip={COMMANDS} onClick={() => select(companion.id)}>
        Command {companion.name}
      </Pressable>
    );
  if (hero?.now.scene !== actor.now.scene) return undefined;
  return (
    <>
      <Pressable className="chip" onClick={() => select(hero.id)}>
        Back to {shortName(hero)}
      </Pressable>
      {isTurnOf(actor) && (
        <span className="chip" role="status">
          {commander ? priceTo(commander) : 'It acts by itself'}
        </span>
      )}
    </>
  );
}
