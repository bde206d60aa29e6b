import { dequal } from 'dequal/lite';
import { type Card, type Cue, capitalized, GM_SEAT, type Phrase } from '../model/index.ts';
import type { Play } from './play.ts';
import { Combatant, isOfParty } from './world.ts';

/** A sentence that knows whom it names, so that naming an NPC whom the party does not know of keeps it from them. */
export interface Sentence {
  text: Phrase;
  /** One for each name in it, in order. */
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
  return { text: sentence.text.filter((part) => part !== ''), about: sentence.about };
}

/** With "someone" for whoever the party does not know of. */
export function veiled(play: Play, { text, about }: Sentence): Sentence {
  const named = [...about];
  return {
    text: text.map((part, place) => {
      const who = typeof part === 'string' ? undefined : named.shift();
      return who && !play.knows(who) ? (place === 0 ? capitalized('someone') : 'someone') : part;
    }),
    about: about.filter((who) => play.knows(who)),
  };
}

type Cues = Record<'gm' | 'players', Cue[]>;

const waiting = new WeakMap<Play, Cues>();

/** The cues that will go out with each audience's next card. They are never sent alone, so they cause no message. */
export function waitingCues(play: Play): Cues {
  const cues = waiting.get(play) ?? { gm: [], players: [] };
  waiting.set(play, cues);
  return cues;
}

export function cue(play: Play, forGm: Cue, forPlayers: Cue | null): void {
  const { gm, players } = waitingCues(play);
  gm.push(forGm);
  if (forPlayers && !play.isSecret) players.push(forPlayers);
}

const withCues = (card: Card, cues: Cue[]): Card =>
  cues.length === 0 || card.is === 'chat' || card.is === 'dice' ? card : { ...card, cues };

/** For a rule that has itself worked out what the players in the scene may be told. `about` only finds that scene. */
export function disclose(play: Play, about: readonly Combatant[], card: Card, forPlayers: Card | null): void {
  const { action } = play;
  const scene = about[0]?.now.scene ?? play.scene;
  const players = play.isSecret || !forPlayers ? [] : play.playersIn(scene);
  const cues = waitingCues(play);
  const all = cues.gm.splice(0);
  // A card that is kept from players leaves their cues for the next. Those of another scene are not theirs to see.
  const seen = players.length > 0 ? cues.players.splice(0).filter((one) => one.scene === scene) : [];
  const isAlike = forPlayers === card && dequal(seen, all);
  play.events.push({ action, to: [GM_SEAT, ...(isAlike ? players : [])], card: withCues(card, all) });
  if (forPlayers && !isAlike && players.length > 0)
    play.events.push({ action, to: players, card: withCues(forPlayers, seen) });
}

/**
 * Tells the GM one thing, and the players the same, another, or with `null` nothing. They get nothing about a creature
 * that they do not know of, and what is about nobody is about whoever acts.
 */
export function show(play: Play, about: readonly Combatant[], card: Card, forPlayers: Card | null = card): void {
  const subjects = about.length > 0 || !play.actor ? about : [play.actor];
  disclose(play, about, card, forPlayers && subjects.every((who) => play.knows(who)) ? forPlayers : null);
}

function linesOf(sentence: Sentence, forPlayers: Sentence | null): [Combatant[], Card, Card | null] {
  const card: Card = { is: 'line', text: sentence.text };
  if (forPlayers === sentence) return [sentence.about, card, card];
  return [forPlayers?.about ?? [], card, forPlayers && { is: 'line', text: forPlayers.text }];
}

export const tell = (play: Play, sentence: Sentence, forPlayers: Sentence | null = sentence): void =>
  show(play, ...linesOf(sentence, forPlayers));

/** A line for which the rule has settled what players hear, whoever acts and whomever it names. */
export const tellAsSeen = (play: Play, sentence: Sentence, forPlayers: Sentence | null): void =>
  disclose(play, ...linesOf(sentence, forPlayers));

/** A heading, which names nobody. */
export function announce(play: Play, { text }: Sentence): void {
  const card: Card = { is: 'line', text, heading: true };
  disclose(play, [], card, card);
}

/** An NPC's figures are for the GM alone, unless a seat plays it. */
export const tellFigures = (play: Play, who: Combatant, sentence: Sentence): void =>
  tell(play, sentence, isOfParty(who) ? sentence : null);
