import { type Lighting, Region, type Scene, type Square, squareNumbered, type Vista } from '@setpiece/shared';

/** What the party has explored of a scene, and what it sees now. */
export interface Veil {
  explored: Region;
  inSight: Region;
  /** Missing where light makes no difference. */
  lighting?: Lighting;
}

/** How much of the fog that lies on remembered ground is lifted, from 0 to 1. */
const CLARITY = { good: 1, poor: 0.6, none: 0.3 };

function clarityAt({ lighting }: Veil, { visibility }: Scene, square: Square): number {
  if (lighting?.bright.has(square)) return CLARITY.good;
  return lighting?.dim.has(square) ? CLARITY.poor : CLARITY[visibility];
}

const AROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => [x, y] as const));

/**
 * By square. Where a wall or its shadow ends the sight, the clarity runs a square farther, so that it is the outline
 * that cuts it off, and cleanly. Where darkness ends it, it fades.
 */
export function clarityOf(veil: Veil, scene: Scene, vistas: readonly Vista[] | undefined): Float32Array {
  const { columns, rows } = scene;
  const clarity = new Float32Array(columns * rows);
  const open = Region.of(scene).with(vistas?.map(({ squares }) => squares) ?? []);
  for (const number of veil.inSight.numbers) {
    const square = squareNumbered(number, scene);
    const own = clarityAt(veil, scene, square);
    clarity[number] = own;
    for (const [dx, dy] of vistas ? AROUND : []) {
      const [x, y] = [square[0] + dx, square[1] + dy];
      if (x < 0 || y < 0 || x >= columns || y >= rows || open.has([x, y]) || veil.inSight.has([x, y])) continue;
      clarity[y * columns + x] = Math.max(own, clarity[y * columns + x] ?? 0);
    }
  }
  return clarity;
}
