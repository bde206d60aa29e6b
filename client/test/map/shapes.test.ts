import type { Square } from '@setpiece/shared';
import { expect, test } from 'vitest';
import { borderOf } from '../../src/map/overlays/region.ts';
import { leavesOf } from '../../src/map/scenery/doors.ts';
import { layOutCaptions, type Plated } from '../../src/map/stage/caption-layout.ts';

test('a region is bordered on its outside and round its holes, and nowhere within', () => {
  const block = [0, 1, 2].flatMap((x) => [0, 1, 2].map((y): Square => [x, y]));
  expect(borderOf(block)).toHaveLength(12);
  expect(borderOf(block.filter(([x, y]) => x !== 1 || y !== 1))).toHaveLength(16);
});

test('a wide door has two leaves, which meet in the middle and open to the same side', () => {
  const doorway = { from: [9, 9], to: [9, 12] } as const;
  expect(leavesOf({ ...doorway, open: false }).map(({ to }) => String(to))).toEqual(['9,10.5', '9,10.5']);
  expect(leavesOf({ ...doorway, open: true }).map(({ to }) => to[0] < 8)).toEqual([true, true]);
  expect(leavesOf({ from: [0, 0], to: [1, 0], open: true })).toHaveLength(1);
});

const token = (x: number, y: number): Plated => ({ centre: [x, y], radius: 24, size: [40, 20] });

test('a name plate hangs under its token unless another token stands there', () => {
  expect(layOutCaptions([token(0, 0), token(0, 48)], [])).toEqual([
    [0, -34],
    [0, 82],
  ]);
});

test('a label gives way to a name plate', () => {
  const [plate, label] = layOutCaptions([token(0, 0)], [{ centre: [0, 34], size: [80, 20] }]);
  expect(plate).toEqual([0, 34]);
  expect(label).toEqual([0, 56]);
});
