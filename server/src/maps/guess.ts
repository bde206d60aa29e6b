import { FEET_PER_SQUARE, type GridSource, LIMITS, type Point } from '@setpiece/shared';

/** How far from square the cells that a name implies may be. */
const SKEW = 0.02;
/** In pixels. Anything smaller is a misread name. */
const SMALLEST_SQUARE = 8;
/** The squares of margin that a map measured in feet may have on each side. */
const MARGINS = [0, 1, 2, 3, 4];
/** The pixels to a square that map makers use, the likeliest first. */
const USUAL_SQUARES = [140, 70, 100, 128, 150, 72, 50, 200, 256, 300];
/** How many squares its longer side may have, and has when nothing else fits. */
const LIKELY = { fewest: 10, most: 100, failing: 30 } as const;

const NUMBER = String.raw`\d+(?:\.\d+)?`;
// The look-ahead lets pairs overlap, as in "2x30x20".
const PAIR = new RegExp(String.raw`(?<![\d.])(?=(${NUMBER})\s*[x×]\s*(${NUMBER}))`, 'gi');
const RESOLUTION = new RegExp(String.raw`(${NUMBER})[\s_-]*(?:ppi|dpi|ppg|pps)(?![a-z])`, 'i');

const inSquaresOf = ([width, height]: Point, square: number): Point => [width / square, height / square];

function fits([width, height]: Point, [columns, rows]: Point): boolean {
  const [across, down] = [width / columns, height / rows];
  return (
    Math.abs(across / down - 1) <= SKEW &&
    across >= SMALLEST_SQUARE &&
    Math.min(columns, rows) > 1 &&
    Math.max(columns, rows) <= LIMITS.squaresAcross
  );
}

/** The readings of a name, the most trusted first. A pair that counts pixels gives squares too small to fit. */
function readingsOf(name: string, pixels: Point): Point[] {
  const pairs = [...name.matchAll(PAIR)].map(([, a, b]): Point => [Number(a), Number(b)]);
  const [, square] = RESOLUTION.exec(name) ?? [];
  const stated = square ? [inSquaresOf(pixels, Number(square))] : [];
  const turned = pairs.map(([a, b]): Point => [b, a]);
  const inFeet = pairs
    .filter((pair) => pair.every((feet) => feet % FEET_PER_SQUARE === 0) && pair[0] !== pixels[0])
    .flatMap(([a, b]) =>
      MARGINS.map((margin): Point => [a / FEET_PER_SQUARE + 2 * margin, b / FEET_PER_SQUARE + 2 * margin]),
    );
  const agreed = pairs.filter(([columns]) => stated.some(([across]) => Math.abs(across - columns) < 0.5));
  return [...agreed, ...pairs, ...stated, ...turned, ...inFeet];
}

function likelySize(pixels: Point): Point {
  const longest = Math.max(...pixels);
  const isLikely = (square: number): boolean =>
    pixels.every((side) => side % square === 0) && longest / square >= LIKELY.fewest && longest / square <= LIKELY.most;
  return inSquaresOf(pixels, USUAL_SQUARES.find(isLikely) ?? longest / LIKELY.failing);
}

/** The size in squares of a bare picture. */
export function guessGrid(name: string, pixels: Point): { size: Point; grid: GridSource } {
  const named = readingsOf(name, pixels).find((size) => fits(pixels, size));
  return named ? { size: named, grid: 'name' } : { size: likelySize(pixels), grid: 'none' };
}
