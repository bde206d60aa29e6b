import type { Bounds } from '../canvas/bounds.ts';

/** From 0 to 1, and always the same for the same place, so that tiles meet and every player sees the same map. */
export function scatter(x: number, y: number, salt = 0): number {
  const wave = Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Also visits a square's margin around `bounds`, whose details may reach into it. */
export function eachSquare({ left, top, right, bottom }: Bounds, visit: (x: number, y: number) => void): void {
  for (let y = Math.floor(top) - 1; y <= bottom + 1; y++) {
    for (let x = Math.floor(left) - 1; x <= right + 1; x++) visit(x, y);
  }
}
