import { type Card, GM_SEAT, type Phrase, PLAYERS } from '../model/index.ts';
import type { Play } from './play.ts';
import { Combatant, isHero, isSecret } from './world.ts';

/** A sentence that knows whom it names, so that naming a hidden NPC keeps it from the players. */
export interface Sentence {
  text: Phrase;
  about: Combatant[];
}

export function words(strings: TemplateStringsArray, ...values: (string | number | Combatant | Sentence)[]): Sentence {
  const sentence: Sentence = { text: [], about: [] };
  for (const [index, literal] of strings.entries()) {
    const value = values[index] ?? '';
    sentence.text.push(literal);
    if (value instanceof Combatant) {
      sentence.text.push({ name: value.name, side: value.now.side });
      sentence.about.push(value);
    } else if (typeof value === 'object') {
      sentence.text.push(...value.text);
      sentence.about.push(...value.about);
    } else sentence.text.push(String(value));
  }
  return { ...sentence, text: sentence.text.filter((part) => part !== '') };
}

export const plainText = (phrase: Phrase): string =>
  phrase.map((part) => (typeof part === 'string' ? part : part.name)).join('');

/** Tells the GM one thing, and the players the same, another, or with `null` nothing. */
export function show(play: Play, about: readonly Combatant[], card: Card, forPlayers: Card | null = card): void {
  const { action } = play;
  const theirs = play.isSecret || about.some(isSecret) ? null : forPlayers;
  if (theirs === card) {
    play.events.push({ action, to: [GM_SEAT, PLAYERS], card });
    return;
  }
  play.events.push({ action, to: [GM_SEAT], card });
  if (theirs) play.events.push({ action, to: [PLAYERS], card: theirs });
}

export function tell(play: Play, sentence: Sentence, forPlayers: Sentence | null = sentence): void {
  const card: Card = { is: 'line', text: sentence.text };
  if (forPlayers === sentence) show(play, sentence.about, card);
  else show(play, forPlayers?.about ?? [], card, forPlayers && { is: 'line', text: forPlayers.text });
}

export const announce = (play: Play, { text, about }: Sentence): void =>
  show(play, about, { is: 'line', text, heading: true });

/** An NPC's figures are for the GM alone. */
export const tellFigures = (play: Play, who: Combatant, sentence: Sentence): void =>
  tell(play, sentence, isHero(who) ? sentence : null);
