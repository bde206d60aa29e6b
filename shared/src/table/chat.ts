import {
  type Card,
  type DiceSource,
  GM_SEAT,
  type Id,
  listed,
  type Outcome,
  PLAYERS,
  type Seat,
  type State,
} from '../model/index.ts';
import { rollNotation } from './notation.ts';
import { done, refused } from './outcomes.ts';

/** Every name that a seat answers to: its own, its heroes', and their first words. */
function namesOf(state: State, seat: Seat): string[] {
  const full = [
    seat.name,
    ...(seat.role === 'gm' ? ['GM'] : []),
    ...seat.heroes.flatMap((id) => state.creatures[id]?.name ?? []),
  ];
  return [...full, ...full.map((name) => name.split(' ')[0] ?? name)].map((name) => name.toLowerCase());
}

/** The longest name that the text starts with. A whisper must never go to the wrong ear, so a doubt is refused. */
function addresseeOf(state: State, text: string): { seat: Seat; rest: string } | string {
  const seats = Object.values(state.seats);
  const matches = seats.flatMap((seat) =>
    namesOf(state, seat)
      .filter((name) => `${text.toLowerCase()} `.startsWith(`${name} `))
      .map((name) => ({ seat, name })),
  );
  const longest = Math.max(...matches.map(({ name }) => name.length));
  const likely = matches.filter(({ name }) => name.length === longest);
  const exact = likely.filter(({ seat, name }) => seat.name.toLowerCase() === name);
  const [seat, rival] = new Set((exact.length > 0 ? exact : likely).map((match) => match.seat));
  if (!seat)
    return `Whisper to whom? Write /whisper NAME and your words. At the table: ${listed(seats.map(({ name }) => name).sort())}.`;
  if (rival) return `That could be ${seat.name} or ${rival.name}. Write the whole name.`;
  return { seat, rest: text.slice(longest).trim() };
}

const ROLLS = ['roll', 'r'];
const SECRET_ROLLS = ['gmroll', 'gr', 'secret'];
const WHISPERS = ['whisper', 'w'];

export function say(state: State, seat: Seat, id: Id, text: string, dice: DiceSource): Outcome {
  const from = { name: seat.name, role: seat.role };
  const post = (card: Card, to: Id[] = [GM_SEAT, PLAYERS]): Outcome =>
    done(state, [{ action: id, to: [...new Set(to)], card }]);
  const [, slash, rest = ''] = /^\/(\w+)\s*(.*)$/s.exec(text) ?? [];
  if (!slash) return post({ is: 'chat', from, text });
  const verb = slash.toLowerCase();

  if (ROLLS.includes(verb) || SECRET_ROLLS.includes(verb)) {
    const roll = rollNotation(rest || 'd20', dice);
    const secret = SECRET_ROLLS.includes(verb);
    return typeof roll === 'string'
      ? refused(roll)
      : post({ is: 'dice', from, secret, ...roll }, secret ? [GM_SEAT, seat.id] : undefined);
  }
  if (!WHISPERS.includes(verb))
    return refused(`There is no /${verb.slice(0, 20)}. There are /roll, /gmroll and /whisper.`);
  const addressee = addresseeOf(state, rest);
  if (typeof addressee === 'string') return refused(addressee);
  if (!addressee.rest) return refused(`Write what to whisper to ${addressee.seat.name} after the name.`);
  return post({ is: 'chat', from, text: addressee.rest, whisperTo: addressee.seat.name }, [seat.id, addressee.seat.id]);
}
