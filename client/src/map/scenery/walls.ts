import type { Wall } from '@setpiece/shared';
import { angleOf, boundsOfSegment, lengthOf, near } from '../canvas/bounds.ts';
import { boldness, type View } from '../canvas/Drawing.tsx';
import { about, COLOURS, cased, inUnits, type Pen, SQUARE, segmentsPath, stroke } from '../canvas/pen.ts';

interface Look {
  colour: string;
  width: number;
  /** Full walls run past their ends, to close their corners. */
  cap: CanvasLineCap;
  /** About how far apart the joints across it are. */
  joints?: number;
  /** A line down its middle. */
  spine?: string;
  shadow: number;
}

const full = (colour: string): Look => ({ colour, width: 9, cap: 'square', shadow: 5 });
const low = (colour: string, joints: number): Look => ({ colour, width: 11, cap: 'butt', joints, shadow: 3 });

/** In drawing order: full walls come last, to cover the ends of whatever meets them. */
const LOOKS = {
  'low-plain': low('#77818b', 24),
  'low-concrete': { ...low('#8b949c', 48), width: 12, spine: '#ffffff2b' },
  'low-brick': { ...low('#b06a4e', 16), spine: '#00000059' },
  'low-drywall': low('#9d9a90', 32),
  'low-metal': { ...low('#6f8799', 24), width: 6 },
  'low-sandbags': { ...low('#a39268', 16), width: 13, cap: 'round', spine: '#00000026' },
  curtain: { colour: '#a8566b', width: 5, cap: 'round', joints: 8, shadow: 2 },
  glass: { colour: COLOURS.glass, width: 6, cap: 'butt', joints: 48, spine: '#1d4a5c', shadow: 0 },
  'bulletproof-glass': { colour: '#7fc4d8', width: 9, cap: 'butt', joints: 24, spine: '#12384a', shadow: 2 },
  'full-drywall': { ...full('#c7c0b0'), width: 7 },
  'full-metal': full('#8fa6b8'),
  'full-sandbags': { ...full('#a39268'), width: 13, joints: 16 },
  'full-brick': { ...full('#a5634a'), joints: 16 },
  'full-concrete': full('#b4bdc5'),
} satisfies Record<string, Look>;

function lookOfWall({ cover, material, transparent }: Wall): keyof typeof LOOKS {
  if (material === 'curtain' || material === 'bulletproof-glass') return material;
  if (material === 'glass' || (transparent && cover === 'total')) return 'glass';
  return cover === 'total' ? `full-${material ?? 'concrete'}` : `low-${material ?? 'plain'}`;
}

const EDGE = 2;
const LEAST_ZOOM_FOR_JOINTS = 0.3;

function drawJoints(pen: Pen, wall: Wall, spacing: number, width: number): void {
  const length = lengthOf(wall) * SQUARE;
  const count = Math.max(Math.round(length / spacing), 1);
  const across = (): void => {
    pen.fillStyle = COLOURS.ink;
    for (let joint = 0; joint <= count; joint++) {
      pen.fillRect((joint * length) / count - 0.7, -width / 2 - 1, 1.4, width + 2);
    }
  };
  about(pen, inUnits(wall.from), across, { angle: angleOf(wall) });
}

interface Batch {
  look: Look;
  walls: Wall[];
  path: Path2D;
}

function batchesInView(walls: readonly Wall[], view: View): Batch[] {
  const shown = walls.filter((wall) => near(boundsOfSegment(wall), view.bounds, 0.4 * boldness(view)));
  const names = shown.map(lookOfWall);
  return Object.entries(LOOKS)
    .map(([name, look]) => ({ look, walls: shown.filter((_, index) => names[index] === name) }))
    .filter((batch) => batch.walls.length > 0)
    .map((batch) => ({ ...batch, path: segmentsPath(batch.walls) }));
}

/** All edges are drawn before any wall's top, so that walls that meet read as one. */
export function drawWalls(pen: Pen, view: View, walls: readonly Wall[]): void {
  const batches = batchesInView(walls, view);
  const widthOf = (look: Look): number => Math.max(look.width, 1.2 / view.zoom);
  for (const { look, path } of batches) {
    pen.lineCap = look.cap;
    about(pen, [look.shadow * 0.6, look.shadow], () => stroke(pen, path, '#00000047', look.width + EDGE * 2));
  }
  for (const { look, path } of batches) {
    pen.lineCap = look.cap;
    stroke(pen, path, COLOURS.ink, widthOf(look) + EDGE * 2);
  }
  for (const { look, path, walls: ofLook } of batches) {
    pen.lineCap = look.cap;
    stroke(pen, path, look.colour, widthOf(look));
    if (view.zoom < LEAST_ZOOM_FOR_JOINTS) continue;
    if (look.spine) stroke(pen, path, look.spine, 2);
    if (look.joints) for (const wall of ofLook) drawJoints(pen, wall, look.joints, look.width);
  }
}

/** A picture shows its own walls. These lines say where the rules take them to be; low ones are dashed. */
export function traceWalls(pen: Pen, view: View, walls: readonly Wall[]): void {
  const width = Math.min(2.2 * boldness(view), SQUARE / 4);
  pen.lineCap = 'round';
  for (const { look, path } of batchesInView(walls, view)) {
    const isGlass = look === LOOKS.glass || look === LOOKS['bulletproof-glass'];
    const isLow = look.cap !== 'square' && !isGlass;
    const colour = isGlass ? COLOURS.heroes : look === LOOKS.curtain ? look.colour : '#dfe5ea';
    cased(pen, path, colour, width, isLow ? [width * 2, width * 3] : []);
  }
}
