import { expect, test } from 'vitest';
import { IDLE, type PointerSignal, type Press, stepPointer } from '../../src/map/stage/pointer.ts';

const press = (changes: Partial<Press> = {}): PointerSignal => ({
  is: 'press',
  press: { screen: [100, 100], at: [2, 2], button: 'primary', touch: false, grabs: false, ...changes },
});
const move = (x: number): PointerSignal => ({ is: 'move', screen: [x, 100], at: [x / 50, 2] });
const release: PointerSignal = { is: 'release', at: [4, 2], alt: false, shift: true };

function play(...signals: PointerSignal[]) {
  let pointer = IDLE;
  const steps = signals.map((signal) => {
    const step = stepPointer(pointer, signal);
    pointer = step.pointer;
    return step;
  });
  const inputs = steps.flatMap((step) => step.inputs ?? []);
  const panned = steps.reduce((sum, { pan }) => sum + (pan?.[0] ?? 0), 0);
  return { inputs, kinds: inputs.map(({ is }) => is), panned };
}

test('a press that barely moves is a tap where it landed', () => {
  expect(play(press(), move(103), release).inputs).toEqual([
    { is: 'tap', at: [2, 2], button: 'primary', alt: false, shift: true, touch: false },
  ]);
});

test('a finger may wander further than a mouse', () => {
  expect(play(press({ touch: true }), move(108), release).kinds).toEqual(['tap']);
  expect(play(press(), move(108), release).kinds).toEqual([]);
});

test('dragging bare ground pans the whole way and tells the tools nothing', () => {
  expect(play(press(), move(103), move(150), move(200), release)).toMatchObject({ inputs: [], panned: 100 });
});

test('dragging a token starts from the point of the press and does not pan', () => {
  expect(play(press({ grabs: true }), move(150), release)).toMatchObject({
    panned: 0,
    inputs: [
      { is: 'drag-start', at: [2, 2] },
      { is: 'drag', at: [3, 2] },
      { is: 'drag-end', at: [4, 2] },
    ],
  });
});

test('the secondary button pans even from a token', () => {
  expect(play(press({ grabs: true, button: 'secondary' }), move(150), release)).toMatchObject({
    inputs: [],
    panned: 50,
  });
});

test('a long press is no tap, but can still become a drag', () => {
  expect(play(press(), { is: 'hold' }, release).kinds).toEqual(['long-press']);
  expect(play(press({ grabs: true }), { is: 'hold' }, move(150)).kinds).toEqual(['long-press', 'drag-start', 'drag']);
});

test('an interrupted drag is cancelled and never ends', () => {
  const { kinds } = play(press({ grabs: true }), move(150), { is: 'interrupt' }, move(200), release);
  expect(kinds).toEqual(['drag-start', 'drag', 'cancel']);
});
