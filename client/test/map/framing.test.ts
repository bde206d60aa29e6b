import { expect, test } from 'vitest';
import { type Frame, fitted, keptInSight, revealing, toMap, toScreen, zoomed } from '../../src/map/stage/framing.ts';

const frame: Frame = {
  viewport: [1000, 800],
  insets: { top: 100, right: 300, bottom: 100, left: 100 },
  extent: [30, 20],
};

test('a fitted scene is centred in what the panels leave free', () => {
  expect(fitted(frame)).toEqual({ x: 100, y: 200, square: 20 });
});

test('panels wider than the window still leave the scene on the screen', () => {
  const placement = fitted({ ...frame, viewport: [360, 640] });
  expect(placement.square).toBe(4);
  expect(placement.x).toBeGreaterThanOrEqual(0);
  expect(toScreen(placement, [30, 20])[0]).toBeLessThanOrEqual(360);
});

test.each([0.001, 0.8, 3, 1000])('zooming by %d keeps the same place under the pointer', (factor) => {
  const after = zoomed(frame, fitted(frame), factor, [340, 260]);
  const [x, y] = toMap(after, [340, 260]);
  expect(x).toBeCloseTo(12);
  expect(y).toBeCloseTo(3);
  expect(after.square).toBeGreaterThanOrEqual(10);
  expect(after.square).toBeLessThanOrEqual(200);
});

test('revealing pans only for a point that is out of the open, and only along that axis', () => {
  const close = { x: 0, y: 0, square: 50 };
  expect(revealing(frame, close, [5, 5])).toEqual(close);
  expect(toScreen(revealing(frame, close, [18, 5]), [18, 5])).toEqual([600, 250]);
});

test('the map cannot be panned out of sight', () => {
  const placement = keptInSight(frame, { x: 9000, y: -9000, square: 20 });
  expect(placement.x).toBe(620);
  expect(toScreen(placement, [30, 20])[1]).toBe(180);
});
