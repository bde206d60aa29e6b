import sharp from 'sharp';

/** White, with its top left quarter red. */
export function pictureOf(width: number, height: number, format: 'png' | 'jpeg' | 'webp' = 'png', orientation = 1) {
  return sharp({ create: { width: width / 2, height: height / 2, channels: 3, background: 'red' } })
    .extend({ right: width / 2, bottom: height / 2, background: 'white' })
    .withMetadata({ orientation })
    .toFormat(format)
    .toBuffer();
}

export const line = (...points: [number, number][]) => points.map(([x, y]) => ({ x, y }));

/** A Universal VTT file of 8 by 6 squares, at 20 pixels to a square. */
export function vttFile(parts: object = {}, resolution: object = {}) {
  const usual = { map_origin: { x: 0, y: 0 }, map_size: { x: 8, y: 6 }, pixels_per_grid: 20 };
  return Buffer.from(JSON.stringify({ format: 0.3, resolution: { ...usual, ...resolution }, ...parts }));
}

/** A Foundry scene of version 12: 8 by 6 squares of 100 pixels, whose picture starts at 200, 200 on the canvas. */
export function foundryFile(parts: object = {}) {
  const grid = { type: 1, size: 100, distance: 5, units: 'ft' };
  const background = { src: 'worlds/mine/Old%20Yard.png', offsetX: 0, offsetY: 0 };
  return Buffer.from(JSON.stringify({ name: 'Old yard', width: 800, height: 600, grid, background, ...parts }));
}
