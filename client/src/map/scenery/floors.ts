import { cornersOfBox, type Floor, type Scene } from '@setpiece/shared';
import { type Bounds, boundsOfBox, common, near } from '../canvas/bounds.ts';
import type { View } from '../canvas/Drawing.tsx';
import { COLOURS, circle, faded, fill, inUnits, type Pen, polyline, rounded, SQUARE, stroke } from '../canvas/pen.ts';
import { eachSquare, scatter } from './scatter.ts';

/** Further out than this, texture is only noise, and a tile holds too many squares to visit. */
const LEAST_ZOOM_FOR_TEXTURE = 0.3;

export const areaPath = ({ left, top, right, bottom }: Bounds): Path2D =>
  rounded(...inUnits([left, top]), ...inUnits([right - left, bottom - top]));

function ripples(pen: Pen, x: number, y: number): void {
  if (scatter(x, y) < 0.3) return;
  const [left, top] = inUnits([x + scatter(x, y, 1) * 0.6, y + scatter(x, y, 2)]);
  const wave = new Path2D(`M${left} ${top}q4.5-4 9 0t9 0t9 0${scatter(x, y, 3) > 0.5 ? 't9 0' : ''}`);
  stroke(pen, wave, '#62d0f01f', 1.3);
}

function wear(pen: Pen, x: number, y: number): void {
  const spot = (salt: number): readonly [number, number] => inUnits([x + scatter(x, y, salt), y + scatter(y, x, salt)]);
  pen.fillStyle = faded('#000000', scatter(x, y) * 0.03);
  pen.fillRect(x * SQUARE, y * SQUARE, SQUARE, SQUARE);
  pen.fillStyle = '#ffffff0c';
  for (let speck = 1; speck <= 5; speck++) pen.fillRect(...spot(speck), 1.5, 1.5);
  if (scatter(x, y, 6) < 0.96) return;
  const [left, top] = spot(7);
  fill(pen, circle([left, top], 8 + scatter(x, y, 8) * 8), '#00000010');
  fill(pen, circle([left + 9, top + 6], 7), '#0000000e');
}

function planks(pen: Pen, x: number, y: number): void {
  const width = SQUARE / 4;
  for (let plank = 0; plank < 4; plank++) {
    const [left, top] = [x * SQUARE, y * SQUARE + plank * width];
    pen.fillStyle = faded('#000000', scatter(y, plank) * 0.12);
    pen.fillRect(left, top, SQUARE, width);
    pen.fillStyle = '#0000002e';
    pen.fillRect(left, top, SQUARE, 1);
    if (scatter(x, y, plank) > 0.6) pen.fillRect(left + scatter(y, x, plank) * SQUARE, top, 1, width);
  }
}

function kerbstones(pen: Pen, x: number, y: number): void {
  pen.fillStyle = '#00000038';
  pen.fillRect(x * SQUARE, y * SQUARE, SQUARE, 1.5);
}

function stripes(pen: Pen, x: number, y: number): void {
  const [left, top] = inUnits([x, y]);
  const band = 'l48-48v12l-48 48z';
  fill(pen, new Path2D(`M${left} ${top}${band}M${left} ${top + 24}${band}`), faded(COLOURS.act, 0.4));
}

function tiling(pen: Pen, x: number, y: number): void {
  const side = SQUARE / 2;
  for (let tile = 0; tile < 4; tile++) {
    const [left, top] = [x * SQUARE + (tile % 2) * side, y * SQUARE + Math.floor(tile / 2) * side];
    pen.fillStyle = faded('#ffffff', (tile % 3 === 0 ? 0.06 : 0.02) + scatter(x, y, tile) * 0.015);
    pen.fillRect(left + 0.6, top + 0.6, side - 1.2, side - 1.2);
  }
}

function weave(pen: Pen, x: number, y: number): void {
  pen.fillStyle = '#0000001a';
  for (let thread = 0; thread < SQUARE; thread += 4) {
    if ((x + y) % 2) pen.fillRect(x * SQUARE + thread, y * SQUARE, 1.2, SQUARE);
    else pen.fillRect(x * SQUARE, y * SQUARE + thread, SQUARE, 1.2);
  }
}

function tufts(pen: Pen, x: number, y: number): void {
  wear(pen, x, y);
  for (let tuft = 0; tuft < 3; tuft++) {
    const [left, top] = inUnits([x + scatter(x, y, tuft + 9), y + scatter(y, x, tuft + 9)]);
    stroke(pen, new Path2D(`M${left - 3} ${top - 4}l2 4m1-6v6m3-4l-2 4`), '#8fc47c26', 1.1);
  }
}

interface Look {
  colour?: string;
  texture?: (pen: Pen, x: number, y: number) => void;
  /** Where it reaches the scene's edge it runs on past it, so that the map fills the window. */
  endless?: boolean;
}

const LOOKS: Record<Floor['kind'], Look> = {
  water: { colour: '#0c2433', texture: ripples, endless: true },
  asphalt: { colour: '#222a34', texture: wear, endless: true },
  concrete: { colour: '#394149', texture: wear },
  timber: { colour: '#51463c', texture: planks },
  quay: { colour: '#505a63', texture: kerbstones, endless: true },
  tiles: { colour: '#414b52', texture: tiling },
  carpet: { colour: '#4a363d', texture: weave },
  grass: { colour: '#26392b', texture: tufts, endless: true },
  dirt: { colour: '#3d342a', texture: wear, endless: true },
  'hazard-stripes': { texture: stripes },
  'parking-bay': {},
};

function runningOn(floor: Floor, { columns, rows }: Pick<Scene, 'columns' | 'rows'>): Bounds {
  const { left, top, right, bottom } = boundsOfBox(floor);
  return {
    left: left <= 0 ? -Infinity : left,
    top: top <= 0 ? -Infinity : top,
    right: right >= columns ? Infinity : right,
    bottom: bottom >= rows ? Infinity : bottom,
  };
}

/** It is open at one of its short ends. */
function drawBay(pen: Pen, floor: Floor): void {
  const [topLeft, topRight, bottomRight, bottomLeft] = cornersOfBox(floor);
  const corners = [topLeft, topRight, bottomRight];
  const line = floor.size[0] > floor.size[1] ? [...corners, bottomLeft] : [bottomLeft, ...corners];
  stroke(pen, polyline(line.map(inUnits)), faded(COLOURS.text, 0.22), 2);
}

export function drawFloors(
  pen: Pen,
  view: View,
  floors: readonly Floor[],
  scene: Pick<Scene, 'columns' | 'rows'>,
): void {
  const bare: Floor = { kind: 'asphalt', at: [0, 0], size: [scene.columns, scene.rows] };
  const isLaid = floors[0] && LOOKS[floors[0].kind].endless && String(floors[0].size) === String(bare.size);
  drawPatches(pen, view, isLaid ? floors : [bare, ...floors], (floor) =>
    LOOKS[floor.kind].endless ? runningOn(floor, scene) : boundsOfBox(floor),
  );
}

/** Floors with no ground beneath them. */
export function drawPatches(
  pen: Pen,
  view: View,
  floors: readonly Floor[],
  reachOf: (floor: Floor) => Bounds = boundsOfBox,
): void {
  for (const floor of floors) {
    const whole = reachOf(floor);
    if (!near(whole, view.bounds, 0.1)) continue;
    if (floor.kind === 'parking-bay') drawBay(pen, floor);
    const { colour, texture } = LOOKS[floor.kind];
    const shown = common(whole, view.bounds);
    if (shown.left >= shown.right || shown.top >= shown.bottom) continue;
    const area = areaPath(shown);
    if (colour) fill(pen, area, colour);
    if (!texture || view.zoom < LEAST_ZOOM_FOR_TEXTURE) continue;
    pen.save();
    pen.clip(area);
    eachSquare(shown, (x, y) => texture(pen, x, y));
    pen.restore();
  }
}
