import { cornersOfBox, type Doorway, type Light, type Point, PROPS, type Prop, type Wall } from '@setpiece/shared';
import { along, boundsAround, boundsOfSegment, near } from '../canvas/bounds.ts';
import type { Paint } from '../canvas/Drawing.tsx';
import { blankPen, COLOURS, faded, inUnits, type Segment, TURN } from '../canvas/pen.ts';

/** Light is soft, so a coarse bitmap serves at any zoom. */
const PIXELS_PER_SQUARE = 28;
const LARGEST_BITMAP = 512;
/** A lamp is several points on a small ring, which gives its shadows their soft edge. */
const BULBS = 8;
const BULB_RADIUS = 0.16;
const BRIGHTNESS = 0.36;

function sidesOf(prop: Prop): Segment[] {
  const corners = cornersOfBox(prop);
  return corners.map((from, index) => ({ from, to: corners[index + 1] ?? corners[0] }));
}

export const lightBlockers = (walls: readonly Wall[], props: readonly Prop[], doors: readonly Doorway[]): Segment[] => [
  ...walls.filter(({ cover, transparent }) => cover === 'total' && !transparent),
  ...props.filter(({ kind }) => PROPS[kind].cover === 'total').flatMap(sidesOf),
  ...doors.filter(({ open }) => !open),
];

/** The ground behind a wall, out to at least `range`. Always wound the same way, so that shadows add and never cancel. */
function shadowOf(bulb: Point, wall: Segment, range: number): Point[] {
  const away = ([x, y]: Point, distance: number): Point => {
    const stretch = distance / (Math.hypot(x - bulb[0], y - bulb[1]) || 1);
    return [bulb[0] + (x - bulb[0]) * stretch, bulb[1] + (y - bulb[1]) * stretch];
  };
  const turn = (wall.from[0] - bulb[0]) * (wall.to[1] - bulb[1]) - (wall.from[1] - bulb[1]) * (wall.to[0] - bulb[0]);
  const [from, to] = turn > 0 ? [wall.from, wall.to] : [wall.to, wall.from];
  const far = 2 * Math.max(range, ...[from, to].map(([x, y]) => Math.hypot(x - bulb[0], y - bulb[1])));
  const ends = { from: away(from, far), to: away(to, far) };
  return [from, to, ends.to, away(along(ends, 0.5), far), ends.from];
}

function poolOfLight({ at, range, colour = COLOURS.lamp }: Light, blockers: readonly Segment[]): HTMLCanvasElement {
  const side = Math.min(Math.ceil(range * 2 * PIXELS_PER_SQUARE), LARGEST_BITMAP);
  const scale = side / (range * 2);
  const reach = boundsAround(at, range);
  const walls = blockers.filter((wall) => near(boundsOfSegment(wall), reach));
  const pen = blankPen(side, side);
  pen.setTransform(scale, 0, 0, scale, -reach.left * scale, -reach.top * scale);

  pen.globalCompositeOperation = 'lighter';
  pen.fillStyle = faded('#000000', 1 / BULBS);
  for (let index = 0; index < BULBS; index++) {
    const angle = ((index + 0.25) / BULBS) * TURN;
    const bulb: Point = [at[0] + Math.cos(angle) * BULB_RADIUS, at[1] + Math.sin(angle) * BULB_RADIUS];
    pen.beginPath();
    for (const wall of walls) {
      for (const [corner, point] of shadowOf(bulb, wall, range).entries()) pen[corner ? 'lineTo' : 'moveTo'](...point);
    }
    pen.fill();
  }

  const glow = pen.createRadialGradient(...at, 0, ...at, range);
  for (let stop = 0; stop <= 10; stop++) {
    glow.addColorStop(stop / 10, faded(colour, BRIGHTNESS * (1 - stop / 10) ** 1.5));
  }
  pen.globalCompositeOperation = 'source-out';
  pen.fillStyle = glow;
  pen.fillRect(reach.left, reach.top, range * 2, range * 2);
  return pen.canvas;
}

/** Each lamp's light is worked out when it first comes into view. */
export function lampPainter(lights: readonly Light[], blockers: readonly Segment[]): Paint {
  const pools = new Map<Light, HTMLCanvasElement>();
  return (pen, view) => {
    for (const light of lights) {
      const reach = boundsAround(light.at, light.range);
      if (!near(reach, view.bounds)) continue;
      const pool = pools.get(light) ?? poolOfLight(light, blockers);
      pools.set(light, pool);
      pen.drawImage(pool, ...inUnits([reach.left, reach.top]), ...inUnits([light.range * 2, light.range * 2]));
    }
  };
}
