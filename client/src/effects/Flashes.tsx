import type { Cue, Id } from '@setpiece/shared';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { angleOf, lengthOf } from '../map/canvas/bounds.ts';
import { inUnits, SQUARE } from '../map/canvas/pen.ts';
import { useCamera } from '../map/index.ts';
import { type Shown, useShowing } from './showing.ts';
import './effects.css';

const DEGREES = 180 / Math.PI;
/** In pixels: how far apart words stand that rise from one creature. */
const LINE_HEIGHT = 26;

function Flash({ cue, zoom, line }: { cue: Cue; zoom: number; line: number }): ReactNode {
  switch (cue.is) {
    case 'shot':
    case 'swing': {
      const length = lengthOf(cue) * SQUARE;
      return (
        <g transform={`translate(${inUnits(cue.from)}) rotate(${angleOf(cue) * DEGREES})`}>
          {cue.is === 'shot' ? (
            <>
              <path className="flash-trace" d={`M22 0H${length}`} />
              <path className="flash-tracer" d={`M22 0H${length}`} pathLength={1} />
              <path className="flash-muzzle" d="M18 0l9-4-1-8 7 7 15 5-15 5-7 7 1-8z" />
            </>
          ) : (
            <path className="flash-arc" d={`M${length - 22} -30q44 30 0 60`} pathLength={1} />
          )}
        </g>
      );
    }
    case 'blast': {
      const [x, y] = inUnits(cue.at);
      return (
        <>
          {cue.thrownFrom && <path className="flash-trace flash-lob" d={`M${inUnits(cue.thrownFrom)}L${x},${y}`} />}
          <circle className="flash-fireball" cx={x} cy={y} r={cue.radius * SQUARE} />
        </>
      );
    }
    case 'sweep':
      return (
        <path
          className="flash-ground"
          d={cue.squares.map((at) => `M${inUnits(at)}h${SQUARE}v${SQUARE}h${-SQUARE}z`).join('')}
        />
      );
    case 'callout':
      return (
        <g transform={`translate(${inUnits(cue.at)}) scale(${1 / zoom})`}>
          <text className={`flash-words flash-${cue.tone}`} y={-22 - line * LINE_HEIGHT}>
            {cue.text}
          </text>
        </g>
      );
    case 'walk':
      return undefined;
  }
}

const calloutPlace = ({ cue }: Shown): string | undefined => (cue.is === 'callout' ? String(cue.at) : undefined);

function Overlay({ shown }: { shown: Shown[] }): ReactElement {
  const { x, y, square } = useCamera();
  const zoom = square / SQUARE;
  return (
    <svg className="flashes" aria-hidden="true">
      <radialGradient id="fireball">
        <stop offset="0" stopColor="#fff8e1" />
        <stop offset="0.35" stopColor="var(--act)" stopOpacity={0.85} />
        <stop offset="1" stopColor="var(--danger)" stopOpacity={0.35} />
      </radialGradient>
      <g transform={`translate(${x} ${y}) scale(${zoom})`}>
        {shown.map((one, place) => (
          <g key={one.key} data-cue={one.cue.is} style={{ '--delay': `${one.delay}ms` } as CSSProperties}>
            <Flash
              cue={one.cue}
              zoom={zoom}
              line={shown.slice(place + 1).filter((later) => calloutPlace(later) === calloutPlace(one)).length}
            />
          </g>
        ))}
      </g>
    </svg>
  );
}

/** They lie over the canvas and not on it, so that the map is not painted again for their frames. */
export function Flashes({ scene }: { scene: Id }): ReactNode {
  const shown = useShowing((showing) => showing.shown).filter(({ cue }) => cue.scene === scene && cue.is !== 'walk');
  return shown.length > 0 && <Overlay shown={shown} />;
}
