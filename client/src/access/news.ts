import {
  type Card,
  type Combatant,
  combatant,
  controls,
  DIVE,
  describeCall,
  encounterIn,
  inScene,
  maybeCombatant,
  type Prompt,
  plainText,
  promptsIn,
  turnIn,
} from '@setpiece/shared';
import { isOwn } from '../battle/tools/situation.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { describeHealth, sentences } from './words.ts';

/** A card of the log, short enough to listen to. Its headings are left to `standingNews`. */
export function spoken(card: Card): string {
  switch (card.is) {
    case 'line':
      return card.heading ? '' : plainText(card.text);
    case 'roll': {
      const sum = card.faces.length > 0 && `${card.total}${card.against ? ` against ${card.against.value}` : ''}`;
      return sentences(plainText(card.title), card.verdict?.text, sum);
    }
    case 'amount':
      return sentences(card.headline);
    case 'chat':
      return `${card.from.name} ${card.whisperTo ? 'whispers' : 'says'}: ${card.text}`;
    case 'dice':
      return `${card.from.name} rolls ${card.notation}: ${card.total}.`;
  }
}

export interface News {
  /** The same for as long as it is the same turn, prompt or request. */
  key: string;
  text: string;
}

function turnNews({ world, seat }: Situation, who: Combatant, round: number): News {
  const text = isOwn(world.state, seat, who.id)
    ? sentences(`Your turn: ${who.name}, ${describeHealth(who)}`, `Round ${round}`)
    : `${who.name}’s turn.`;
  return { key: `turn ${round} ${who.id}`, text };
}

function promptNews({ world, seat, scene }: Situation, { id, title, lines, questions }: Prompt): News {
  const mine = questions.find(
    ({ creature, answer, forGm }) =>
      !answer && controls(seat, creature) && (forGm || isOwn(world.state, seat, creature)),
  );
  if (!mine) return { key: `wait ${id}`, text: `Waiting: ${title}.` };
  const keys = mine.dice
    ? 'Type what you rolled'
    : mine.offer === DIVE
      ? `Y dives, N stays${scene.mapless ? '' : ', T goes through the safe squares'}`
      : mine.options
        ? `Y goes to the choices${mine.forGm ? '' : ', N passes'}`
        : 'Y uses it, N passes';
  return {
    key: `ask ${id} ${mine.key}`,
    text: sentences(`${title}, for ${combatant(world, mine.creature).name}`, ...lines, keys),
  };
}

/** Whose turn it is, and what the table waits for. */
export function standingNews(situation: Situation): News[] {
  const { world, scene, seat } = situation;
  const [who, encounter] = [maybeCombatant(world, turnIn(world, scene.id)), encounterIn(world, scene.id)];
  const requests = inScene(world.state.requests, scene.id).filter(({ asked }) =>
    asked.some(({ creature, result }) => !result && isOwn(world.state, seat, creature)),
  );
  return [
    ...(who && encounter?.phase === 'fighting' ? [turnNews(situation, who, encounter.round)] : []),
    ...promptsIn(world, scene.id).map((prompt) => promptNews(situation, prompt)),
    ...requests.map((request) => ({
      key: `roll ${request.id}`,
      text: sentences(`The GM asks for a roll: ${describeCall(request)}`, 'R rolls'),
    })),
  ];
}
