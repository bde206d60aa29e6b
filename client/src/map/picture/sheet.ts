import { batchSpan, type Cut, type Edges, type Point, pixelsOfTile, tilesAcross } from '@setpiece/shared';
import { blankPen, type Pen } from '../canvas/pen.ts';

/** Whether this seat may have a tile. It stays the same function for as long as its answers do. */
export type Allowance = (index: number) => boolean;

export const tilesUrl = (base: string, { tile }: Cut, level: number, indices: readonly number[]): string =>
  `${base}?tile=${tile}&level=${level}&at=${indices.join()}`;

/** Each tile follows four bytes that give its length. */
function unframed(bytes: ArrayBuffer): Blob[] {
  const tiles: Blob[] = [];
  for (let start = 0; start < bytes.byteLength; ) {
    const length = new DataView(bytes).getUint32(start);
    tiles.push(new Blob([new Uint8Array(bytes, start + 4, length)], { type: 'image/webp' }));
    start += 4 + length;
  }
  return tiles;
}

/** The sheets of one level that a box of the picture's pixels touches, by column and row. */
export function sheetsUnder(cut: Cut, level: number, [left, top, right, bottom]: Edges): Point[] {
  const side = batchSpan(cut, level) * cut.tile;
  const places: Point[] = [];
  for (let row = Math.max(0, Math.floor(top / side)); row * side < Math.min(bottom, cut.pixels[1]); row++) {
    for (let column = Math.max(0, Math.floor(left / side)); column * side < Math.min(right, cut.pixels[0]); column++) {
      places.push([column, row]);
    }
  }
  return places;
}

/** A square batch of one level's tiles, which come in one request and are joined on one canvas. */
export class Sheet {
  /** In the picture's own pixels. */
  readonly edges: Edges;
  pen?: Pen;
  isLoading = false;
  private lacking: number[] = [];
  private checked?: { allowance: Allowance; due: number[] };

  constructor(
    private readonly cut: Cut,
    readonly level: number,
    [column, row]: Point,
  ) {
    const [span, [across, down]] = [batchSpan(cut, level), tilesAcross(cut)];
    for (let y = row * span; y < Math.min((row + 1) * span, down); y++) {
      for (let x = column * span; x < Math.min((column + 1) * span, across); x++) this.lacking.push(y * across + x);
    }
    const side = span * cut.tile;
    const [left, top] = [column * side, row * side];
    this.edges = [left, top, Math.min(left + side, cut.pixels[0]), Math.min(top + side, cut.pixels[1])];
  }

  get pixelsHeld(): number {
    return this.pen ? this.pen.canvas.width * this.pen.canvas.height : 0;
  }

  /** The tiles that it lacks and may have. */
  due(allowance: Allowance): number[] {
    if (this.checked?.allowance !== allowance) this.checked = { allowance, due: this.lacking.filter(allowance) };
    return this.checked.due;
  }

  async load(base: string, indices: readonly number[], signal: AbortSignal): Promise<void> {
    const response = await fetch(tilesUrl(base, this.cut, this.level, indices), { signal });
    if (!response.ok) throw new Error(`The server answered ${response.status}`);
    const bitmaps = await Promise.all(unframed(await response.arrayBuffer()).map((tile) => createImageBitmap(tile)));
    const shrunk = (pixels: number): number => Math.ceil(pixels / 2 ** this.level);
    const [left, top, right, bottom] = this.edges;
    this.pen ??= blankPen(shrunk(right - left), shrunk(bottom - top));
    for (const [place, bitmap] of bitmaps.entries()) {
      const [x, y] = pixelsOfTile(this.cut, indices[place] ?? 0);
      this.pen.drawImage(bitmap, shrunk(x - left), shrunk(y - top));
      bitmap.close();
    }
    this.lacking = this.lacking.filter((index) => !indices.includes(index));
    this.checked = undefined;
  }

  /** Safari frees a canvas late unless it is emptied. */
  discard(): void {
    if (this.pen) this.pen.canvas.width = 0;
    this.pen = undefined;
  }
}
