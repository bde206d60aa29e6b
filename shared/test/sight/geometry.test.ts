import { describe, expect, test } from 'vitest';
import { applyViewChanges, EMPTY_STATE, Region, squareNumbered, viewChangesBetween } from '../../src/game.ts';
import { traceLineOfFire } from '../../src/geometry/lines-of-fire.ts';
import { barriersAcross, buildTerrain, withDoors } from '../../src/geometry/terrain.ts';
import { vistaFrom } from '../../src/geometry/vista.ts';
import { seeded } from '../table.ts';
import { wall } from './house.ts';

const bounds = { columns: 30, rows: 30 };
const terrainOf = (walls, doors = []) =>
  withDoors(buildTerrain({ walls, props: [], floors: [], lights: [], difficult: [] }, []), doors, []);
const centre = ([x, y]) => [x + 0.5, y + 0.5];
const seenFrom = (terrain, at) => Region.of(bounds).with([vistaFrom(terrain, bounds, centre(at)).squares]);
const everySquare = Region.whole(bounds).numbers.map((number) => squareNumbered(number, bounds));
const standing = (at) => ({ at, span: 1, prone: false });

/** A ring of walls around [15, 15], with corners that no grid would give. `mend` spoils each wall in some way. */
function ring(random, mend) {
  const count = 5 + Math.floor(random() * 9);
  const corners = Array.from({ length: count }, (_, place) => {
    const [angle, radius] = [((place + random() * 0.4) / count) * 2 * Math.PI, 6 + random() * 2];
    return [15 + radius * Math.cos(angle), 15 + radius * Math.sin(angle)];
  });
  const pieces = corners.flatMap((from, place) => mend(from, corners[(place + 1) % count], random));
  return terrainOf(
    pieces.filter(({ cover }) => cover),
    pieces.filter(({ cover }) => !cover),
  );
}

const toward = (from, to, squares) => {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  return from.map((start, axis) => start + ((to[axis] - start) * squares) / length);
};

describe.each([
  ['a joint', (from, to) => [wall(from, to)]],
  ['walls drawn against each other', (from, to, random) => [random() < 0.5 ? wall(from, to) : wall(to, from)]],
  ['a doubled wall', (from, to) => [wall(from, to), wall(to, from), wall(toward(from, to, 1), toward(to, from, 1))]],
  ['walls that overshoot', (from, to, random) => [wall(toward(from, to, -random()), to)]],
  ['ends that differ by rounding', (from, to) => [wall([from[0] + 1e-8, from[1] - 3e-11], to)]],
  ['a hairline gap', (from, to, random) => [wall(toward(from, to, random() * 0.09), to)]],
  [
    'a gap beside a door',
    (from, to) => [
      wall(from, toward(from, to, 1)),
      { from: toward(from, to, 1.08), to: toward(from, to, 2), av: 2, open: false },
      wall(toward(from, to, 2.05), to),
    ],
  ],
])('sight does not slip through %s', (_, mend) => {
  test.each([1, 2, 3, 4, 5, 6])('seed %i', (seed) => {
    const terrain = ring(seeded(seed), mend);
    const outside = everySquare.filter(([x, y]) => Math.hypot(x - 14.5, y - 14.5) > 9);
    for (const eye of [
      [15, 15],
      [13, 16],
    ]) {
      const { outline } = vistaFrom(terrain, bounds, centre(eye));
      expect(Math.max(...outline().map(([x, y]) => Math.hypot(x - 15, y - 15)))).toBeLessThan(8.1);
      const seen = seenFrom(terrain, eye);
      expect(outside.filter((square) => seen.has(square))).toEqual([]);
      const rays = outside.flatMap((at) => traceLineOfFire(terrain, standing(eye), standing(at)).rays);
      expect(rays.filter(({ walls }) => walls.length === 0)).toEqual([]);
    }
  });
});

test('a gap that was meant is not sealed', () => {
  const terrain = terrainOf([wall([10, 0], [10, 5.3]), wall([10, 5.7], [10, 30])]);
  expect(seenFrom(terrain, [5, 5]).has([25, 5])).toBe(true);
  expect(seenFrom(terrain, [5, 5]).has([25, 10])).toBe(false);
});

test('sight does not pass between two corners that touch', () => {
  const terrain = terrainOf([wall([10, 10], [10, 0]), wall([10, 10], [0, 10])]);
  expect(seenFrom(terrain, [5, 5]).numbers).toHaveLength(100);
});

test('a wall a little way into a square does not open that square', () => {
  const terrain = terrainOf([wall([10.3, 0], [10.3, 30]), wall([7, 4], [7, 5])]);
  expect(seenFrom(terrain, [5, 5]).extentIn([0, 0, 30, 30])).toEqual([0, 0, 10, 30]);
});

test.each([1, 2, 3, 4, 5])('among walls that cross at random, every centre in plain line is seen (seed %i)', (seed) => {
  const random = seeded(seed);
  const walls = Array.from({ length: 60 }, () => {
    const from = [random() * 30, random() * 30];
    return wall(from, [from[0] + random() * 8 - 4, from[1] + random() * 8 - 4]);
  });
  const [terrain, eye] = [terrainOf(walls), [14, 14]];
  const seen = seenFrom(terrain, eye);
  const isOpen = (to) => barriersAcross(terrain, { from: centre(eye), to }).length === 0;
  expect(everySquare.filter((square) => isOpen(centre(square)) && !seen.has(square))).toEqual([]);
  // Any other square in sight has the edge of a shadow across it, so some point of it is in plain line.
  const steps = Array.from({ length: 61 }, (_, step) => step / 60);
  const isGrazed = ([x, y]) => steps.some((dx) => steps.some((dy) => isOpen([x + dx, y + dy])));
  expect(everySquare.filter((square) => seen.has(square) && !isOpen(centre(square)) && !isGrazed(square))).toEqual([]);
});

test('the search asks only about walls near what is in sight', () => {
  const far = Array.from({ length: 500 }, (_, n) => wall([20 + n / 60, 20], [20 + n / 60, 21]));
  const terrain = terrainOf([wall([6, 0], [6, 6]), wall([0, 6], [6, 6]), ...far]);
  const met = new Set();
  const near = (box) => terrain.near(box).filter((barrier) => met.add(barrier));
  vistaFrom({ ...terrain, near }, bounds, [2.5, 2.5]);
  expect(met.size).toBe(2);
});

test.each([1, 2, 3])('a region survives its runs, and a view its amendments (seed %i)', (seed) => {
  const random = seeded(seed);
  const some = () => Region.whole(bounds).numbers.filter(() => random() < 0.3);
  const [one, other] = [some(), some()].map((numbers) => Region.of(bounds).with([numbers]));
  expect(Region.of(bounds, one.runs).numbers).toEqual(one.numbers);
  expect(one.with([[31, 95]]).differenceFrom(one.without([[31, 95]]))).toEqual([1, 1, 6, 4]);
  const [from, to] = [one, other].map(({ runs, numbers }, place) => ({
    ...EMPTY_STATE,
    fogs: { map: { id: 'map', explored: runs, ...(place ? { inSight: [] } : { lit: { bright: [], dim: [] } }) } },
    layouts: { map: { id: 'map', walls: numbers.map((n) => wall([n % 200, 0], [n % 200, 1])) } },
  }));
  expect(applyViewChanges(from, JSON.parse(JSON.stringify(viewChangesBetween(from, to))))).toEqual(to);
});
