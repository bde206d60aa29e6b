import type { GameCommand, Square } from '@setpiece/shared';
import Fuse, { type Expression } from 'fuse.js';
import { order } from '../battle/store.ts';
import { heldUp } from '../battle/tools/situation.ts';
import type { Situation } from '../battle/tools/tool.ts';
import { placeWith } from '../gm/rail/placing.ts';
import type { Action } from '../hud/actions/action.ts';
import { readSearch } from '../library/catalogue.ts';

/** A paragraph, under a heading if it has one. */
export interface Fact {
  label?: string;
  text: string;
}

/** Something that the search box can find. Its facts and its action are worked out only once it is shown. */
export interface Finding {
  name: string;
  kind: string;
  /** Other words that find it. */
  also?: string;
  /** A few words beside its name. */
  detail?: string;
  isOwn?: boolean;
  /** Its action needs no tokens, and so works in the map editor too. */
  worksInEditor?: boolean;
  facts(): Fact[];
  /** `count` is the number typed before the name. */
  action?(count: number): Action | undefined;
}

/** Those that have something to say. */
export const facts = (...all: [label: string | undefined, text: string | false | undefined][]): Fact[] =>
  all.flatMap(([label, text]) => (text ? { label, text } : []));

export const commandOf = (action: Action, more: Partial<Finding> = {}): Finding => ({
  name: action.label,
  kind: 'Command',
  facts: () => facts([undefined, action.detail]),
  action: () => action,
  ...more,
});

export const sending = (situation: Situation, label: string, command: GameCommand): Action => ({
  label,
  refusal: situation.refusal(command),
  perform: () => void order(command),
});

export const placing = (situation: Situation, name: string, command: (near: Square) => GameCommand): Action => ({
  label: `Add ${name} to the scene`,
  refusal: heldUp(situation),
  perform: () => placeWith({ situation, close: () => undefined }, name, command),
});

const MOST_RESULTS = 40;
const FUZZY = {
  keys: [{ name: 'name', weight: 4 }, 'also', 'kind'],
  threshold: 0.3,
  ignoreLocation: true,
  ignoreDiacritics: true,
};

/** A name that is, or begins with, what was typed goes before anything that is only like it. */
function closeness({ name }: Finding, sought: string): number {
  const lower = name.toLowerCase();
  return lower === sought ? 0 : lower.startsWith(sought) ? 1 : 2;
}

/** Every word has to match, in any order. "4 goons" asks for four of what "goon" finds. */
export function finderOf(all: readonly Finding[]): (typed: string) => { found: Finding[]; count: number } {
  const fuse = new Fuse(all, FUZZY);
  return (typed) => {
    const { count = 1, words } = readSearch(typed.trim());
    const sought = words.join(' ');
    if (!sought) return { found: all.filter(({ kind }) => kind === 'Rule'), count };
    const $and: Expression[] = words.map((word) => ({ $or: ['name', 'also', 'kind'].map((key) => ({ [key]: word })) }));
    const found = fuse.search({ $and }).map(({ item }) => item);
    return { found: found.sort((a, b) => closeness(a, sought) - closeness(b, sought)).slice(0, MOST_RESULTS), count };
  };
}
