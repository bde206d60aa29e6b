import type { ReactElement } from 'react';
import { scatter } from '../../map/scenery/scatter.ts';

/** One stretch of scenery, seen from above. The way runs left to right between 0 and `WAY`, and its surroundings spill past both. */
export const [STRETCH, WAY] = [1600, 320];

export const INK = '#090d12';

/** `luck` gives the same figures from 0 to 1 each time, so that everyone sees one picture. */
type Piece = (x: number, luck: (salt: number) => number) => ReactElement;

/** Evenly along the stretch, so that one stretch joins the next. */
export function Along({ count, seed = 0, draw }: { count: number; seed?: number; draw: Piece }): ReactElement {
  const places = Array.from({ length: count }, (_, index) => (index * STRETCH) / count);
  return (
    <>
      {places.map((x) => (
        <g key={x}>{draw(x, (salt) => scatter(x, seed, salt))}</g>
      ))}
    </>
  );
}

export function Band({ y, height, fill }: { y: number; height: number; fill: string }): ReactElement {
  return <rect x={-1} y={y} width={STRETCH + 2} height={height} fill={fill} />;
}

export function Stripe({
  y,
  colour,
  width = 3,
  dash,
}: {
  y: number;
  colour: string;
  width?: number;
  dash?: string;
}): ReactElement {
  return <path d={`M0 ${y}H${STRETCH}`} stroke={colour} strokeWidth={width} strokeDasharray={dash} />;
}

/** A band of slabs, tiles or sleepers. */
export function Slabs({ count, ...band }: { y: number; height: number; fill: string; count: number }): ReactElement {
  const joints = Array.from({ length: count }, (_, index) => `M${(index * STRETCH) / count} ${band.y}v${band.height}`);
  return (
    <>
      <Band {...band} />
      <path d={`${joints.join('')}M0 ${band.y}H${STRETCH}`} stroke="#00000038" strokeWidth={1.5} />
    </>
  );
}

export function Glow({
  x,
  y,
  r,
  light = 'lamp',
}: {
  x: number;
  y: number;
  r: number;
  light?: 'lamp' | 'cold' | 'brake';
}): ReactElement {
  return <circle cx={x} cy={y} r={r} fill={`url(#chase-${light})`} />;
}

export function Lights(): ReactElement {
  return (
    <>
      {Object.entries({ lamp: '#ffc477', cold: '#a5e4f2', brake: '#ff3b2b' }).map(([name, colour]) => (
        <radialGradient key={name} id={`chase-${name}`}>
          <stop stopColor={colour} stopOpacity={name === 'brake' ? 0.5 : 0.3} />
          <stop offset={0.5} stopColor={colour} stopOpacity={0.11} />
          <stop offset={1} stopColor={colour} stopOpacity={0} />
        </radialGradient>
      ))}
    </>
  );
}

export function StreetLamp({ x, y }: { x: number; y: number }): ReactElement {
  return (
    <>
      <Glow x={x} y={y + 30} r={195} />
      <rect x={x - 3} y={y} width={6} height={27} fill={INK} />
      <rect x={x - 12} y={y + 25} width={24} height={9} rx={4.5} fill="#ffe2ad" />
    </>
  );
}

interface BlockProps {
  x: number;
  y: number;
  width: number;
  height: number;
  fill: string;
  rx?: number;
}

/** Something that stands up from the ground, and casts a shadow. */
export function Block({ x, y, width, height, fill, rx = 2 }: BlockProps): ReactElement {
  return (
    <>
      <rect {...{ width, height, rx }} x={x + 4} y={y + 5} fill="#00000050" />
      <rect {...{ x, y, width, height, rx, fill }} stroke={INK} strokeWidth={2} />
      <rect
        x={x + 5}
        y={y + 5}
        width={width - 10}
        height={height - 10}
        rx={rx / 2}
        fill="none"
        stroke="#ffffff1c"
        strokeWidth={1.5}
      />
    </>
  );
}

interface Round {
  x: number;
  y: number;
  r: number;
}

function ragged({ x, y, r }: Round, corners: number, roughness: number): string {
  return Array.from({ length: corners }, (_, corner) => {
    const [angle, reach] = [(corner / corners) * 2 * Math.PI, r * (1 - roughness * scatter(x, y, corner))];
    return `${(x + Math.cos(angle) * reach).toFixed(1)},${(y + Math.sin(angle) * reach).toFixed(1)}`;
  }).join(' ');
}

/** A tree's crown or a boulder: a ragged mass, lit from the top left. */
export function Clump({ x, y, r, of }: Round & { of: 'leaves' | 'rock' }): ReactElement {
  const [corners, roughness, dark, light] =
    of === 'rock' ? [8, 0.3, '#302d31', '#433f42'] : [20, 0.2, '#16382b', '#214b36'];
  return (
    <g strokeLinejoin="round">
      <polygon points={ragged({ x: x + 6, y: y + 8, r }, corners, roughness)} fill="#00000055" />
      <polygon points={ragged({ x, y, r }, corners, roughness)} fill={dark} stroke="#090d12aa" strokeWidth={2} />
      <polygon points={ragged({ x: x - r / 7, y: y - r / 6, r: r * 0.62 }, corners, roughness)} fill={light} />
    </g>
  );
}

/** Trees or rocks along one edge of the way. */
export function Fringe({ y, r, count, of }: Omit<Round, 'x'> & { count: number; of: 'leaves' | 'rock' }): ReactElement {
  return (
    <Along
      count={count}
      seed={y}
      draw={(x, luck) => (
        <Clump x={x + luck(1) * 40} y={y + (luck(2) - 0.5) * r * 0.7} r={r * (0.7 + luck(3) * 0.5)} of={of} />
      )}
    />
  );
}

/** Short strokes: ripples, ruts, cracks or tufts. */
export function Flecks({
  y,
  height,
  colour,
  length,
  count = 40,
}: {
  y: number;
  height: number;
  colour: string;
  length: number;
  count?: number;
}): ReactElement {
  const strokes = Array.from({ length: count }, (_, index) => {
    const [along, across, size] = [scatter(index, y, 1), scatter(index, y, 2), scatter(index, y, 3)];
    return `M${Math.round(along * (STRETCH - length))} ${Math.round(y + across * height)}h${Math.round(length * (0.3 + size * 0.7))}`;
  });
  return <path d={strokes.join('')} stroke={colour} strokeWidth={2} strokeLinecap="round" />;
}

export const oneOf = (colours: readonly string[], luck: number): string =>
  colours[Math.floor(luck * colours.length)] ?? INK;
