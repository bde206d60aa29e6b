import type { Point, Runs, Square } from '../model/index.ts';
import type { Bounds, Space } from './grid.ts';

/** Left, top, right and bottom, in squares. */
export type Edges = readonly [left: number, top: number, right: number, bottom: number];

export const edgesAround = ([x, y]: Point, margin: number): Edges => [x - margin, y - margin, x + margin, y + margin];

export const isNear = (box: Edges, point: Point, margin: number): boolean =>
  box[0] <= point[0] + margin &&
  point[0] - margin <= box[2] &&
  box[1] <= point[1] + margin &&
  point[1] - margin <= box[3];

export const edgesMeet = (a: Edges, b: Edges): boolean => a[0] <= b[2] && b[0] <= a[2] && a[1] <= b[3] && b[1] <= a[3];

/** Some of a map's squares. It never changes. Squares are numbered row after row. */
export class Region implements Bounds {
  private counted?: Runs;

  private constructor(
    readonly columns: number,
    readonly rows: number,
    private readonly flags: Uint8Array,
  ) {}

  static of({ columns, rows }: Bounds, runs: Runs = []): Region {
    const flags = new Uint8Array(columns * rows);
    let start = 0;
    for (const [place, length] of runs.entries()) {
      if (place % 2 === 1) flags.fill(1, start, start + length);
      start += length;
    }
    return new Region(columns, rows, flags);
  }

  static whole = (bounds: Bounds): Region => Region.of(bounds, [0, bounds.columns * bounds.rows]);

  get runs(): Runs {
    if (this.counted) return this.counted;
    const runs: Runs = [];
    for (let start = 0; start < this.flags.length; ) {
      const next = this.flags.indexOf(1 - (runs.length % 2), start);
      const end = next < 0 ? this.flags.length : next;
      runs.push(end - start);
      start = end;
    }
    this.counted = runs;
    return runs;
  }

  /** Its squares, as stretches of one row each. */
  get strips(): Edges[] {
    const strips: Edges[] = [];
    let start = 0;
    for (const [place, length] of this.runs.entries()) {
      const end = start + length;
      for (let row = Math.floor(start / this.columns); place % 2 === 1 && row * this.columns < end; row++) {
        const first = row * this.columns;
        strips.push([Math.max(start - first, 0), row, Math.min(end - first, this.columns), row + 1]);
      }
      start = end;
    }
    return strips;
  }

  has([x, y]: Square): boolean {
    return x >= 0 && x < this.columns && this.flags[y * this.columns + x] === 1;
  }

  /** The first and last of its squares in one row of a box, where there are any. */
  private across(row: number, left: number, right: number): [number, number] | undefined {
    const flags = this.flags.subarray(row * this.columns + left, row * this.columns + Math.max(left, right));
    const first = flags.indexOf(1);
    return first < 0 ? undefined : [left + first, left + flags.lastIndexOf(1)];
  }

  private squaresUnder([left, top, right, bottom]: Edges): Edges {
    const within = (value: number, most: number): number => Math.min(most, Math.max(0, value));
    return [
      within(Math.floor(left), this.columns),
      within(Math.floor(top), this.rows),
      within(Math.ceil(right), this.columns),
      within(Math.ceil(bottom), this.rows),
    ];
  }

  /** A box that only borders on a square does not overlap it. */
  overlaps(box: Edges): boolean {
    const { columns, flags } = this;
    const right = Math.min(columns, Math.ceil(box[2]));
    const bottom = Math.min(this.rows, Math.ceil(box[3]));
    for (let y = Math.max(0, Math.floor(box[1])); y < bottom; y++)
      for (let x = Math.max(0, Math.floor(box[0])); x < right; x++) if (flags[y * columns + x]) return true;
    return false;
  }

  /** The smallest box around what it has of another. */
  extentIn(box: Edges): Edges | undefined {
    const [left, top, right, bottom] = this.squaresUnder(box);
    let extent: Edges | undefined;
    for (let row = top; row < bottom; row++) {
      const ends = this.across(row, left, right);
      if (!ends) continue;
      const [least, first, most] = extent ?? [right, row, left];
      extent = [Math.min(least, ends[0]), first, Math.max(most, ends[1] + 1), row + 1];
    }
    return extent;
  }

  /** The smallest box around the squares that only one of two regions of a map has. */
  differenceFrom(other: Region): Edges | undefined {
    let [left, top, right, bottom] = [this.columns, this.rows, 0, 0];
    const ends = new Set<number>();
    for (const { runs } of [this, other]) {
      let end = 0;
      for (const length of runs) {
        end += length;
        if (!ends.delete(end)) ends.add(end);
      }
    }
    const turns = [...ends, this.flags.length].sort((a, b) => a - b);
    for (let place = 0; place + 1 < turns.length; place += 2) {
      const [first = 0, last = 0] = [turns[place], (turns[place + 1] ?? 0) - 1];
      const [firstRow, lastRow] = [Math.floor(first / this.columns), Math.floor(last / this.columns)];
      left = Math.min(left, firstRow < lastRow ? 0 : first % this.columns);
      right = Math.max(right, firstRow < lastRow ? this.columns : (last % this.columns) + 1);
      [top, bottom] = [Math.min(top, firstRow), lastRow + 1];
    }
    return top < bottom ? [left, top, right, bottom] : undefined;
  }

  private marked(lists: Iterable<readonly number[]>, flag: 0 | 1): Region {
    let flags: Uint8Array | undefined;
    for (const list of lists) {
      for (const square of list) {
        if (this.flags[square] === flag) continue;
        flags ??= this.flags.slice();
        flags[square] = flag;
      }
    }
    return flags ? new Region(this.columns, this.rows, flags) : this;
  }

  /** It is the same object if these numbered squares add nothing. */
  with(lists: Iterable<readonly number[]>): Region {
    return this.marked(lists, 1);
  }

  without(lists: Iterable<readonly number[]>): Region {
    return this.marked(lists, 0);
  }

  /** It is the same object if the other, of the same map, adds nothing. */
  joinedWith(other: Region): Region {
    let flags: Uint8Array | undefined;
    let start = 0;
    other.runs.forEach((length, place) => {
      let gap = start;
      start += length;
      if (place % 2 === 0) return;
      while (gap < start && this.flags[gap]) gap++;
      if (gap === start) return;
      flags ??= this.flags.slice();
      flags.fill(1, gap, start);
    });
    return flags ? new Region(this.columns, this.rows, flags) : this;
  }

  within(other: Region): Region {
    return this.without([this.numbers.filter((square) => !other.flags[square])]);
  }

  numbersOf({ at: [x, y], span }: Space): number[] {
    return numbersIn([x, y, x + span, y + span], this);
  }

  get numbers(): number[] {
    return this.strips.flatMap((strip) => numbersIn(strip, this));
  }
}

/** The numbers of the squares that a box overlaps, as far as the map goes. */
export function numbersIn([left, top, right, bottom]: Edges, { columns, rows }: Bounds): number[] {
  const numbers: number[] = [];
  for (let y = Math.max(0, Math.floor(top)); y < Math.min(rows, bottom); y++)
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(columns, right); x++) numbers.push(y * columns + x);
  return numbers;
}

export const squareNumbered = (number: number, { columns }: Bounds): Square => [
  number % columns,
  Math.floor(number / columns),
];

const decoded = new WeakMap<Runs, Region>();

/** The same runs give the same region, so that what is derived from it can be kept. */
export function regionOf(bounds: Bounds, runs: Runs): Region {
  const last = decoded.get(runs);
  if (last?.columns === bounds.columns && last.rows === bounds.rows) return last;
  const region = Region.of(bounds, runs);
  decoded.set(runs, region);
  return region;
}

export function runsOf(region: Region): Runs {
  decoded.set(region.runs, region);
  return region.runs;
}
