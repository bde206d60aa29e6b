import { buildOf, EMPTY_SCENE, edited, editRefusal, piecesOf } from '@setpiece/shared';
import { describe, expect, test } from 'vitest';
import { feetOf, stepRuler } from '../../src/map/stage/ruler.ts';
import { gapsIn } from '../../src/map-editor/tools/gaps.ts';
import { foreseen, step } from '../../src/map-editor/tools/step.ts';
import { FIRST_KIT, IDLE } from '../../src/map-editor/tools/tool.ts';

const tap = (at, more = {}) => ({ is: 'tap', at, button: 'primary', alt: false, shift: false, touch: false, ...more });
const dragging = (from, ...way) => [
  { is: 'drag-start', at: from },
  ...way.map((at) => ({ is: 'drag', at })),
  { is: 'drag-end', at: way.at(-1) },
];
const wall = (from, to) => ({ ...buildOf('brick'), from, to });
const spans = (segments) => segments.map(({ from, to }) => `${from} ${to}`);

/** A GM's hand: pointer inputs go in, and the edits that come out are made. */
class Hand {
  gesture = IDLE;
  edits = 0;

  constructor(pieces = {}) {
    const blueprint = { ...piecesOf(pieces), difficult: [], revision: 0 };
    this.bench = {
      scene: { ...EMPTY_SCENE.scene, id: 'scene' },
      blueprint,
      picked: {},
      kit: FIRST_KIT,
      free: false,
      reach: 0.2,
    };
  }

  get plan() {
    return this.bench.blueprint;
  }

  use(tool, kit = {}, free = false) {
    Object.assign(this, { tool, gesture: IDLE, bench: { ...this.bench, kit: { ...FIRST_KIT, ...kit }, free } });
    return this;
  }

  feed(...inputs) {
    for (const input of inputs) {
      const { gesture, edit, pick } = step(this.tool, this.gesture, input, this.bench);
      this.gesture = gesture;
      if (pick) this.bench.picked = pick;
      if (!edit) continue;
      expect(editRefusal(this.bench.scene, this.plan, edit)).toBeUndefined();
      this.bench.blueprint = edited(this.plan, edit).blueprint;
      this.edits++;
    }
    return this;
  }

  click(...points) {
    return this.feed(...points.map((at) => tap(at)));
  }

  drag(...way) {
    return this.feed(...dragging(...way));
  }
}

describe('walls', () => {
  test('a chain snaps to the grid, and ends where it began', () => {
    const hand = new Hand().use('wall').click([1.2, 0.9], [5.3, 1.2], [4.8, 4.1], [1.1, 1.1]);
    expect(spans(hand.plan.walls)).toEqual(['1,1 5,1', '5,1 5,4', '5,4 1,1']);
    expect(hand.gesture).toEqual(IDLE);
  });

  test.each([tap([4, 1]), tap([9, 9], { button: 'secondary' }), { is: 'cancel' }])('%j ends a chain', (input) => {
    const hand = new Hand().use('wall').click([1, 1], [4, 1]).feed(input);
    expect([hand.gesture, hand.edits]).toEqual([IDLE, 1]);
  });

  test('off the grid, it still welds to ends and sides', () => {
    const hand = new Hand({ walls: [wall([2.37, 1.41], [2.37, 9])] });
    hand.use('wall', {}, true).click([2.45, 1.5], [6.3, 3.6], [2.5, 5.25]);
    expect(spans(hand.plan.walls.slice(1))).toEqual(['2.37,1.41 6.3,3.6', '6.3,3.6 2.37,5.25']);
  });

  test('after an undo, the chain goes on from its last standing corner', () => {
    const hand = new Hand().use('wall').click([1, 1], [4, 1]);
    const before = hand.plan;
    hand.click([4, 4]).bench.blueprint = before;
    expect(spans(hand.click([7, 1]).plan.walls)).toEqual(['1,1 4,1', '4,1 7,1']);
  });

  test('a room is one edit, stays on the map, and shares a wall with its neighbour', () => {
    const hand = new Hand().use('room').drag([-3, 1.2], [4.1, 4.9]).drag([4, 1], [8, 5]);
    expect([hand.edits, hand.plan.walls.length]).toEqual([2, 7]);
    expect(hand.plan.floors[0]).toEqual({ kind: 'concrete', at: [0, 1], size: [4, 4] });
  });

  test('a cancelled drag draws nothing', () => {
    const [start, move, end] = dragging([1, 1], [5, 5]);
    expect(new Hand().use('room').feed(start, move, { is: 'cancel' }, end).edits).toBe(0);
  });

  test('a click closes a gap, in the material beside it', () => {
    const hand = new Hand({ walls: [wall([1, 1], [3, 1]), wall([3.3, 1], [6, 1])] }).use('select').click([3.15, 1.1]);
    expect(hand.plan.walls[2]).toEqual(wall([3, 1], [3.3, 1]));
    expect(gapsIn(hand.plan)).toEqual([]);
  });
});

describe('doors and windows', () => {
  test('a click takes one square of the wall, and a drag as many as it spans', () => {
    const hand = new Hand({ walls: [wall([9, 2], [1, 2])] });
    hand.use('door', { opening: 'secret' }).click([3.8, 2.3]);
    hand.use('door', { opening: 'glass' }).drag([5.1, 2.2], [7.9, 1.8]);
    expect(hand.plan.doors).toMatchObject([{ from: [4, 2], to: [3, 2], secret: true, open: false }]);
    expect(spans(hand.plan.walls)).toEqual(['9,2 8,2', '5,2 4,2', '3,2 1,2', '5,2 8,2']);
  });

  test('a door cuts a slanting wall and leaves no gap', () => {
    const hand = new Hand({ walls: [wall([1.13, 1.2], [8.4, 4.77])] }).use('door').click([4.5, 2.9]);
    expect([hand.plan.walls.length, hand.plan.doors.length, gapsIn(hand.plan)]).toEqual([2, 1, []]);
  });

  test('away from walls, it goes on the nearest side of the square', () => {
    expect(spans(new Hand().use('door').click([4.9, 6.4]).plan.doors)).toEqual(['5,6 5,7']);
  });
});

describe('stamps and brushes', () => {
  test('a prop lands on whole squares, turned, and never off the map or twice', () => {
    const hand = new Hand().use('prop', { prop: 'car', facing: 1 }).click([0.2, 5.1], [0.3, 5.2]);
    hand.use('prop', { prop: 'pillar' }).click([7.9, 7.1]);
    hand.use('prop', { prop: 'table' }).drag([14.5, 3.5], [11.5, 4.5]);
    expect(hand.plan.props).toEqual([
      { kind: 'car', facing: 1, at: [0, 4], size: [4, 2] },
      { kind: 'pillar', facing: 0, at: [7.2, 7.2], size: [0.6, 0.6] },
      { kind: 'table', facing: 3, at: [11, 3], size: [4, 2] },
    ]);
  });

  test('a quick brush skips no squares, and its water is a few rectangles', () => {
    const hand = new Hand().use('ground', { ground: 'water' }).drag([1.5, 1.5], [5.5, 1.5], [5.5, 4.5]);
    expect(hand.edits).toBe(1);
    expect(hand.plan.floors).toMatchObject([
      { at: [1, 1], size: [5, 1] },
      { at: [5, 2], size: [1, 3] },
    ]);
    expect(hand.use('ground', { spread: 'rectangle' }).drag([9.5, 9.5], [7.5, 8.5]).plan.difficult).toHaveLength(6);
  });

  test('a light’s range is dragged out', () => {
    expect(new Hand().use('light').drag([4.4, 4.6], [8.4, 4.6]).plan.lights).toMatchObject([
      { at: [4.5, 4.5], range: 4 },
    ]);
  });

  test('a very long stroke goes in instalments that join up', () => {
    const way = Array.from({ length: 1500 }, (_, n) => [1 + (n % 2), 1 + n / 100]);
    const [first, second] = new Hand().use('pen').drag(...way).plan.drawings;
    expect([...first.points, ...second.points.slice(1)]).toHaveLength(way.length);
    expect(second.points[0]).toEqual(first.points.at(-1));
  });
});

describe('selecting', () => {
  const furnished = () =>
    new Hand().use('room').drag([2, 2], [8, 8]).use('prop').click([4.5, 4.5], [6.5, 4.5]).use('select');

  test('a click picks the smallest thing, and Shift adds or takes away', () => {
    const hand = furnished();
    expect(hand.click([3, 6]).bench.picked).toEqual({ floors: [0] });
    expect(hand.click([4.5, 4.5]).feed(tap([5, 2.1], { shift: true })).bench.picked).toEqual({
      walls: [0],
      props: [0],
    });
    expect(hand.feed(tap([4.5, 4.5], { shift: true })).bench.picked).toEqual({ walls: [0] });
    expect(hand.click([20, 15]).bench.picked).toEqual({});
  });

  test('a marquee may start on a floor, and what it holds moves as one, no further than the edge', () => {
    const hand = furnished().drag([3.5, 3.5], [7.5, 5.5]);
    expect(hand.bench.picked).toEqual({ props: [0, 1] });
    expect(hand.drag([4.5, 4.5], [-9, 6.4]).plan.props.map(({ at }) => at)).toEqual([
      [0, 6],
      [2, 6],
    ]);
  });

  test('a drag is dropped if the map changes beneath it', () => {
    const [start, move, end] = dragging([4.5, 4.5], [5.5, 6.5]);
    const hand = furnished().feed(start, move);
    hand.bench.picked = {};
    expect(hand.feed(end).plan.props[0].at).toEqual([4, 4]);
  });

  test('dragging a corner takes both its walls', () => {
    const hand = furnished().click([5, 2]).drag([8, 2], [10.2, 0.9]);
    expect(spans(hand.plan.walls.slice(0, 2))).toEqual(['2,2 10,1', '10,1 8,8']);
  });

  test('a prop is stretched by its corner', () => {
    expect(furnished().click([4.5, 4.5]).drag([5, 5], [6, 7]).plan.props[0]).toMatchObject({
      at: [4, 4],
      size: [2, 3],
    });
  });

  test('a paste lands where its preview showed it', () => {
    const hand = furnished();
    hand.gesture = { is: 'pasting', pieces: piecesOf({ props: hand.plan.props }) };
    const shown = foreseen('select', hand.gesture, [15.4, 10.6], hand.bench).edit.pieces.props;
    expect(hand.click([15.4, 10.6]).plan.props.slice(2)).toEqual(shown);
    expect(shown.map(({ at }) => at)).toEqual([
      [14, 10],
      [16, 10],
    ]);
  });
});

test('the ruler measures as the table does, by a drag or by two clicks', () => {
  const dragged = dragging([1.5, 1.5], [5.5, 5.5]).reduce(stepRuler, undefined);
  const clicked = [tap([1.5, 1.5]), tap([5.5, 5.5]), { is: 'hover', at: [9, 9] }].reduce(stepRuler, undefined);
  expect(clicked).toEqual(dragged);
  expect([feetOf(dragged, 'exact'), feetOf(dragged, 'squares')]).toEqual([30, 20]);
});
