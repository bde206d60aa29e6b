import type { ChaseSetting } from '@setpiece/shared';
import { memo, type ReactElement } from 'react';
import { Car } from './Car.tsx';
import { BackRoads, Caves, Woodland } from './country.tsx';
import { Block, Clump, Glow, Lights, STRETCH, WAY } from './parts.tsx';
import { Building, CityRoads, Passerby, Rooftops, Streets, Underground } from './town.tsx';

const SPOTS = [
  [70, 84],
  [210, 70],
  [150, 164],
  [284, 176],
  [50, 240],
  [200, 256],
] as const;

function Traffic(): ReactElement {
  const cars = [
    [60, 32, '#4b5563'],
    [250, 32, '#57504a'],
    [180, 122, '#6a5f48'],
    [20, 212, '#43574f'],
    [230, 212, '#465062'],
  ] as const;
  return (
    <>
      {cars.map(([x, y, paint]) => (
        <g key={paint} transform={`translate(${x} ${y}) scale(0.6)`}>
          <Glow x={0} y={65} r={80} light="brake" />
          <Car shape="car" paint={paint} />
        </g>
      ))}
    </>
  );
}

function Crates(): ReactElement {
  return (
    <>
      {SPOTS.map(([x, y]) => (
        <g key={x} transform={`translate(${x} ${y}) rotate(${x + y})`}>
          <Block x={-22} y={-22} width={44} height={44} fill="#7d6444" />
          <path d="M-17 -17l34 34m0 -34l-34 34" stroke="#00000044" strokeWidth={3} />
        </g>
      ))}
    </>
  );
}

function Crowd(): ReactElement {
  return (
    <>
      {SPOTS.flatMap(([x, y]) =>
        [0, 31, 47].map((step) => <Passerby key={`${x} ${step}`} x={x + step} y={y + ((step * x) % 53) - 10} />),
      )}
    </>
  );
}

function Cables(): ReactElement {
  const lines = 'M90 -20Q150 160 110 340M130 -20Q190 160 150 340M260 -20Q230 160 290 340';
  return (
    <g fill="none" strokeWidth={3}>
      <path d={lines} transform="translate(8 10)" stroke="#00000055" />
      <path d={lines} stroke="#8a939b" />
      <path d={lines} stroke="#b9604c" strokeWidth={13} strokeDasharray="0 50 26 12 16 30" />
    </g>
  );
}

function Boulders(): ReactElement {
  return (
    <>
      {SPOTS.map(([x, y]) => (
        <Clump key={x} x={x} y={y} r={22 + (x % 17)} of="rock" />
      ))}
    </>
  );
}

/** What lies beyond the way, the way itself, and what stands for trouble ahead on it. */
const SETS: Record<ChaseSetting, [string, () => ReactElement, () => ReactElement]> = {
  streets: ['#0d1218', Streets, Crowd],
  building: ['#0d1218', Building, Crates],
  rooftops: ['#080d16', Rooftops, Cables],
  underground: ['#0d0e11', Underground, Crates],
  woodland: ['#0a1712', Woodland, Boulders],
  caves: ['#0f0d10', Caves, Boulders],
  'city-roads': ['#0a1a24', CityRoads, Traffic],
  'back-roads': ['#0e1a13', BackRoads, Boulders],
};

/** Enough to fill a wide, low window while one slides out of it. */
const STRETCHES = [0, 1, 2, 3, 4];

interface SceneryProps {
  setting: ChaseSetting;
  /** The ground rushes by as each one starts. */
  round: number;
  troubled: boolean;
}

export const Scenery = memo(function Scenery({ setting, round, troubled }: SceneryProps): ReactElement {
  const [beyond, Way, Trouble] = SETS[setting];
  return (
    <div className="chase-scenery" style={{ color: beyond }} data-setting={setting}>
      <svg key={round} className="chase-way" viewBox={`0 0 ${STRETCH} ${WAY}`} aria-hidden="true">
        <defs>
          <Lights />
          <g id="chase-stretch">
            <Way />
          </g>
        </defs>
        {STRETCHES.map((nth) => (
          <use key={nth} href="#chase-stretch" x={nth * STRETCH} />
        ))}
      </svg>
      {troubled && (
        <svg className="chase-trouble" viewBox={`0 0 ${WAY} ${WAY}`} aria-hidden="true">
          <Trouble />
        </svg>
      )}
    </div>
  );
});
