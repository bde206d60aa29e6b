import type { Point } from '@setpiece/shared';
import { create } from 'zustand';
import { useIconPaths } from '../../icons/paths.ts';
import { useCamera } from '../stage/camera.ts';
import { blankPen, font, type Pen } from './pen.ts';

/** Counts the times that fonts have arrived. Text painted before then is in the wrong face. */
export const useFontArrivals = create<number>(() => 0);

export function watchFonts(): () => void {
  const arrived = (): void => useFontArrivals.setState((count) => count + 1, true);
  document.fonts.addEventListener('loadingdone', arrived);
  void Promise.allSettled([document.fonts.load(font(12, 600)), document.fonts.load(font(12, 700))]).then(arrived);
  return () => document.fonts.removeEventListener('loadingdone', arrived);
}

/** Whether a bitmap painted at one scale will do at another: only in mid-zoom, and only if it is not far off. */
export function servesFor(painted: number, wanted: number): boolean {
  const stretch = wanted / painted;
  return Math.abs(stretch - 1) < 1e-6 || (useCamera.getState().zooming && stretch > 0.6 && stretch < 2.5);
}

/** A small drawing about the origin, kept as a bitmap and stamped on whole pixels so that it stays crisp. */
export class Sprite {
  private kept?: { bitmap: HTMLCanvasElement; scale: number; fonts: number; icons: object };

  constructor(
    readonly size: Point,
    private readonly paint: (pen: Pen) => void,
  ) {}

  /** `enlarged` multiplies the pen's own scale. */
  stamp(pen: Pen, [x, y]: Point, enlarged = 1): void {
    const { a, e, f } = pen.getTransform();
    const scale = a * enlarged;
    const [centreX, centreY] = [e + x * a, f + y * a];
    const reach = (Math.max(...this.size) * scale) / 2;
    const { width: right, height: bottom } = pen.canvas;
    if (centreX < -reach || centreY < -reach || centreX > right + reach || centreY > bottom + reach) return;

    const [fonts, icons] = [useFontArrivals.getState(), useIconPaths.getState()];
    if (this.kept?.fonts !== fonts || this.kept.icons !== icons || !servesFor(this.kept.scale, scale)) {
      this.kept = { bitmap: this.bitmapAt(scale), scale, fonts, icons };
    }
    const { bitmap } = this.kept;
    const stretch = scale / this.kept.scale;
    const [width, height] = [Math.round(bitmap.width * stretch), Math.round(bitmap.height * stretch)];
    pen.save();
    pen.resetTransform();
    pen.drawImage(bitmap, Math.round(centreX - width / 2), Math.round(centreY - height / 2), width, height);
    pen.restore();
  }

  private bitmapAt(scale: number): HTMLCanvasElement {
    const [halfWidth, halfHeight] = [Math.ceil((this.size[0] * scale) / 2), Math.ceil((this.size[1] * scale) / 2)];
    const pen = blankPen(halfWidth * 2, halfHeight * 2);
    pen.setTransform(scale, 0, 0, scale, halfWidth, halfHeight);
    this.paint(pen);
    return pen.canvas;
  }
}
