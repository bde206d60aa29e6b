import type { Point, Prop, PropKind, ScenePlan, Square, Wall } from '../model/index.ts';

const COLUMNS = 30;
const ROWS = 19;
const WATER_COLUMNS = 3;

type Build = Omit<Wall, 'from' | 'to'>;

const CONCRETE: Build = { cover: 'total', av: 4, material: 'concrete' };
const PARTITION: Build = { cover: 'total', av: 1, material: 'drywall' };
const GLASS: Build = { cover: 'total', av: 0, transparent: true, material: 'glass' };
const LOW_BRICK: Build = { cover: 'half', av: 3, material: 'brick' };
const BARRIER: Build = { cover: 'half', av: 4, material: 'concrete' };

/** One wall from each corner to the next. */
const run = (build: Build, ...corners: Point[]): Wall[] =>
  corners.flatMap((from, index) => {
    const to = corners[index + 1];
    return to ? [{ from, to, ...build }] : [];
  });

/** Props of one kind, each `width` across and in the middle of its square. */
const placed = (kind: PropKind, width: number, ...squares: Square[]): Prop[] =>
  squares.map(([x, y]) => ({ kind, at: [x + (1 - width) / 2, y + (1 - width) / 2], size: [width, width] }));

const block = ([left, top]: Square, columns: number, rows: number): Square[] =>
  Array.from({ length: columns * rows }, (_, index) => [left + (index % columns), top + Math.floor(index / columns)]);

export const warehouse: ScenePlan = {
  scene: { name: 'Pier 9 warehouse', columns: COLUMNS, rows: ROWS, visibility: 'good' },
  layout: {
    walls: [
      ...run(CONCRETE, [9, 5], [9, 3], [23, 3], [23, 10]),
      ...run(CONCRETE, [23, 11], [23, 15], [9, 15], [9, 12]),
      ...run(CONCRETE, [9, 7], [9, 9]),
      ...run(GLASS, [9, 5], [9, 7]),
      ...run(PARTITION, [14, 3], [14, 6], [15, 6]),
      ...run(PARTITION, [19, 6], [20, 6], [20, 3]),
      ...run(GLASS, [15, 6], [18, 6]),
      ...run(LOW_BRICK, [18, 7], [18, 10]),
      ...run(BARRIER, [13, 12], [13, 15]),
    ],
    props: [
      { kind: 'boat', at: [1.15, 10.9], size: [1.55, 4.7] },
      ...[3.3, 7.3, 11.3, 15.3].map((y): Prop => ({ kind: 'bollard', at: [2.92, y], size: [0.4, 0.4] })),
      { kind: 'container', at: [4, 2], size: [2, 5] },
      ...placed('crate', 1, [7, 3], [6, 15], [7, 15]),
      ...placed('crate', 1, [9, 3], [10, 3], [13, 3], [14, 7], [22, 7], [19, 11], [19, 12], [9, 14], [22, 14]),
      ...placed('barrel', 1, [8, 14], [9, 13], [22, 6], [22, 12]),
      ...placed('pillar', 0.6, [16, 11]),
      { kind: 'chair', at: [16.7, 3.35], size: [0.6, 0.6] },
      { kind: 'desk', at: [16, 4], size: [2, 1] },
      { kind: 'cabinet', at: [19, 3], size: [1, 2] },
    ],
    floors: [
      { kind: 'asphalt', at: [0, 0], size: [COLUMNS, ROWS] },
      { kind: 'water', at: [0, 0], size: [WATER_COLUMNS, ROWS] },
      { kind: 'quay', at: [2.85, 0], size: [0.3, ROWS] },
      { kind: 'parking-bay', at: [4.85, 10.6], size: [3.3, 4] },
      { kind: 'concrete', at: [9, 3], size: [14, 12] },
      { kind: 'timber', at: [14, 3], size: [6, 3] },
      { kind: 'hazard-stripes', at: [8.65, 9.1], size: [0.35, 2.8] },
    ],
    lights: [
      { at: [7.6, 8.3], range: 5.5 },
      { at: [3.6, 14.5], range: 4.5 },
      { at: [12.5, 8.5], range: 6.5 },
      { at: [19.5, 9.5], range: 6.5 },
      { at: [17, 5.2], range: 4.5 },
      { at: [24.2, 10.5], range: 4.5 },
    ],
    difficult: [...block([0, 0], WATER_COLUMNS, ROWS), ...block([16, 13], 2, 2)],
  },
  doors: [
    // The two leaves of the loading door swing together, so that no leaf ends in the middle of a square.
    { from: [9, 9], to: [9, 12], av: 2, open: true },
    { from: [19, 6], to: [18, 6], av: 1, open: false },
    { from: [23, 11], to: [23, 10], av: 2, open: false },
  ],
};
