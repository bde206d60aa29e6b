import type { Card, LogEntry } from '@setpiece/shared';
import { expect, test } from 'vitest';
import { latestUndoable, passagesOf } from '../src/log/passages.ts';

const from = { name: 'Ann', role: 'player' } as const;
const CARDS = {
  line: { is: 'line', text: ['Mara moves.'] },
  heading: { is: 'line', text: ['Round 2'], heading: true },
  roll: { is: 'roll', kind: 'attack', title: [], mode: 'normal', faces: [9], kept: 9, terms: [], total: 9, notes: [] },
  amount: { is: 'amount', headline: '11 ballistic', detail: 'd12 rolled 11' },
  chat: { is: 'chat', from, text: 'Go!' },
  dice: { is: 'dice', from, notation: '1d6', secret: false, parts: [], total: 4 },
} satisfies Record<string, Card>;

const logOf = (...rows: [action: string, card: keyof typeof CARDS, undone?: boolean][]): LogEntry[] =>
  rows.map(([action, card, undone = false], index) => ({ id: `e${index}`, action, card: CARDS[card], undone }));

test('an action shares one box when it holds a roll or an amount, and stays plain otherwise', () => {
  const passages = passagesOf(logOf(['a', 'line'], ['a', 'roll'], ['a', 'amount'], ['b', 'line'], ['b', 'line']));
  expect(passages.map(({ entries, boxed }) => [entries.length, boxed])).toEqual([
    [3, true],
    [2, false],
  ]);
});

test('a heading stands outside the box of its action', () => {
  const passages = passagesOf(logOf(['a', 'line'], ['a', 'heading'], ['a', 'roll']));
  expect(passages.map(({ boxed }) => boxed)).toEqual([false, false, true]);
});

test('an action that chat interrupts has its buttons once, at its end, and they know of its earlier roll', () => {
  const passages = passagesOf(logOf(['a', 'roll'], ['b', 'chat'], ['a', 'amount']));
  expect(passages.map(({ undoable }) => undoable)).toEqual([false, false, true]);
  expect(passages[2].rolls).toEqual([CARDS.roll]);
});

test('talk, free dice, table notices and undone actions cannot be undone', () => {
  const log = logOf(['a', 'line'], ['b', 'roll', true], ['table:c', 'line'], ['d', 'chat'], ['e', 'dice']);
  expect(passagesOf(log).map(({ undoable }) => undoable)).toEqual([true, false, false, false, false]);
  expect(latestUndoable(log)).toBe('a');
  expect(latestUndoable(log.slice(1))).toBeUndefined();
});
