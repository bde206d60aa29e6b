import type { Paint } from './Drawing.tsx';
import { blankPen, type Pen, SQUARE } from './pen.ts';
import { servesFor } from './sprite.ts';

/** In device pixels. */
const TILE = 384;
/** How many screenfuls of tiles are kept, so that panning back paints nothing. */
const SCREENS_KEPT = 3;

/**
 * Paints a large, still drawing through tiles at the screen's own resolution. Memory then follows the size of the
 * window and not of the scene, and a pan only copies pixels.
 */
export function tiled(paint: Paint): Paint {
  const tiles = new Map<string, HTMLCanvasElement>();
  let scale = 0;
  let zoom = 0;

  function paintTile(column: number, row: number): HTMLCanvasElement {
    const pen: Pen = blankPen(TILE, TILE);
    const side = TILE / scale / SQUARE;
    pen.setTransform(scale, 0, 0, scale, -column * TILE, -row * TILE);
    const bounds = { left: column * side, top: row * side, right: (column + 1) * side, bottom: (row + 1) * side };
    paint(pen, { zoom, bounds });
    return pen.canvas;
  }

  function tileAt(column: number, row: number): HTMLCanvasElement {
    const key = `${column},${row}`;
    const tile = tiles.get(key) ?? paintTile(column, row);
    // A map keeps its order of insertion, so the least recently used tile stays first.
    tiles.delete(key);
    tiles.set(key, tile);
    return tile;
  }

  return (pen, view) => {
    const { a, e, f } = pen.getTransform();
    if (!servesFor(scale, a)) {
      tiles.clear();
      scale = a;
      zoom = view.zoom;
    }
    const side = (TILE * a) / scale;
    const edge = (origin: number, index: number): number => Math.round(Math.round(origin) + index * side);
    let shown = 0;
    pen.save();
    pen.resetTransform();
    for (let row = Math.floor(-Math.round(f) / side); edge(f, row) < pen.canvas.height; row++) {
      for (let column = Math.floor(-Math.round(e) / side); edge(e, column) < pen.canvas.width; column++) {
        const [x, y] = [edge(e, column), edge(f, row)];
        pen.drawImage(tileAt(column, row), x, y, edge(e, column + 1) - x, edge(f, row + 1) - y);
        shown++;
      }
    }
    pen.restore();
    for (const key of tiles.keys()) {
      if (tiles.size <= shown * SCREENS_KEPT) break;
      tiles.delete(key);
    }
  };
}
