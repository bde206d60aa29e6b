import { type Cut, coarsestLevel, type Edges, type Picture, type Point, pointOfPixel } from '@setpiece/shared';
import type { Bounds } from '../canvas/bounds.ts';
import { type Pen, SQUARE } from '../canvas/pen.ts';
import { type Allowance, Sheet, sheetsUnder } from './sheet.ts';

/** Beyond the coarsest level and what is on the screen, sheets are let go past this many pixels: 96 MB. */
export const PIXELS_HELD = 24_000_000;

/** A browser opens six connections to a server, and play needs some. */
const AT_ONCE = 3;
const RETRY_MILLISECONDS = 3000;

/** A level is used until its pixels would be drawn this large. */
const MOST_STRETCH = 1.25;

/** `square` is the screen's pixels to a square. */
function levelFor(picture: Picture, square: number): number {
  const surplus = (picture.pixels[0] / picture.size[0] / square) * MOST_STRETCH;
  return Math.max(0, Math.min(Math.floor(Math.log2(surplus)), coarsestLevel(picture)));
}

function pixelsIn({ at, size, pixels }: Picture, { left, top, right, bottom }: Bounds): Edges {
  const pixel = (value: number, axis: 0 | 1): number => ((value - at[axis]) / size[axis]) * pixels[axis];
  return [pixel(left, 0), pixel(top, 1), pixel(right, 0), pixel(bottom, 1)];
}

/** What a browser holds of one picture: all that it may have of the coarsest level, and finer sheets where it looks. */
export class Mosaic {
  /** The latest request failed. It is made again. */
  isFailing = false;
  /** The least recently wanted comes first. */
  private readonly sheets = new Map<string, Sheet>();
  private readonly closing = new AbortController();
  private wanted: Sheet[] = [];
  private allowance: Allowance = () => false;
  private loading = 0;

  constructor(
    private readonly cut: Cut,
    private readonly url: string,
    private readonly onChange: () => void,
  ) {}

  /** `picture` says where it lies now, `bounds` what is on the screen, and `square` how large. */
  lookAt(picture: Picture, bounds: Bounds, square: number, allowance: Allowance): void {
    const box = pixelsIn(picture, bounds);
    const offCentre = ({ edges }: Sheet): number =>
      Math.hypot(edges[0] + edges[2] - box[0] - box[2], edges[1] + edges[3] - box[1] - box[3]);
    const middleFirst = (level: number, edges: Edges): Sheet[] =>
      sheetsUnder(this.cut, level, edges)
        .map((place) => this.take(level, place))
        .sort((a, b) => offCentre(a) - offCentre(b));
    this.allowance = allowance;
    this.wanted = [
      ...middleFirst(coarsestLevel(this.cut), [0, 0, ...this.cut.pixels]),
      ...middleFirst(levelFor(picture, square), box),
    ];
    this.loadMore();
  }

  /** The pen is in units. Where the right level has yet to come, it paints coarser ones, and what it has of finer. */
  paint(pen: Pen, picture: Picture, bounds: Bounds): void {
    const { a, e, f } = pen.getTransform();
    const box = pixelsIn(picture, bounds);
    const heldOf = (level: number): (Sheet | undefined)[] =>
      sheetsUnder(this.cut, level, box).map((place) => this.sheets.get(`${level}/${place}`));
    const isWhole = (level: number): boolean => heldOf(level).every((sheet) => sheet?.due(this.allowance).length === 0);
    const best = levelFor(picture, a * SQUARE);
    let level = best;
    while (level < coarsestLevel(this.cut) && !isWhole(level)) level++;
    // Edges on whole pixels leave neither a gap nor a blend between two sheets.
    const onScreen = (pixel: Point): Point => {
      const [x, y] = pointOfPixel(picture, pixel);
      return [Math.round(x * SQUARE * a) + e, Math.round(y * SQUARE * a) + f];
    };
    pen.save();
    pen.resetTransform();
    for (const last = level === best ? best : Math.max(0, best - 1); level >= last; level--) {
      for (const sheet of heldOf(level)) {
        if (!sheet?.pen) continue;
        const [left, top, right, bottom] = sheet.edges;
        const [from, to] = [onScreen([left, top]), onScreen([right, bottom])];
        pen.drawImage(sheet.pen.canvas, ...from, to[0] - from[0], to[1] - from[1]);
      }
    }
    pen.restore();
  }

  get pixelsHeld(): number {
    return [...this.sheets.values()].reduce((sum, sheet) => sum + sheet.pixelsHeld, 0);
  }

  close(): void {
    this.closing.abort();
    for (const sheet of this.sheets.values()) sheet.discard();
    this.sheets.clear();
  }

  private take(level: number, place: Point): Sheet {
    const key = `${level}/${place}`;
    const sheet = this.sheets.get(key) ?? new Sheet(this.cut, level, place);
    this.sheets.delete(key);
    this.sheets.set(key, sheet);
    return sheet;
  }

  /** Only what is wanted now, so that a quick pan leaves no queue behind. */
  private loadMore(): void {
    for (const sheet of this.wanted) {
      if (this.loading >= AT_ONCE || this.closing.signal.aborted) return;
      if (!sheet.isLoading && sheet.due(this.allowance).length > 0) void this.load(sheet);
    }
  }

  private async load(sheet: Sheet): Promise<void> {
    const { signal } = this.closing;
    this.loading++;
    sheet.isLoading = true;
    const hasFailed = await sheet.load(this.url, sheet.due(this.allowance), signal).then(
      () => false,
      () => true,
    );
    if (signal.aborted) return;
    this.isFailing = hasFailed;
    this.letGo();
    this.onChange();
    if (hasFailed) await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
    sheet.isLoading = false;
    this.loading--;
    this.loadMore();
  }

  private letGo(): void {
    let held = this.pixelsHeld;
    for (const [key, sheet] of this.sheets) {
      if (held <= PIXELS_HELD) return;
      if (sheet.isLoading || this.wanted.includes(sheet)) continue;
      held -= sheet.pixelsHeld;
      sheet.discard();
      this.sheets.delete(key);
    }
  }
}
