import type { Cue, Id, Point, Scene } from '@setpiece/shared';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { angleOf, lengthOf } from '../map/canvas/bounds.ts';
import { inUnits, SQUARE } from '../map/canvas/pen.ts';
import { useCamera } from '../map/index.ts';
import { useFollowedFigures } from './figures.ts';
import { type Shown, useShowing } from './showing.ts';
import './effects.css';

const DEGREES = 180 / Math.PI;
/** In pixels: how far apart words stand that rise from one creature. */
const LINE_HEIGHT = 26;
/** Where words start. A crew sits so close that words over one face would lie on the next. */
const [OVER_TOKEN, ON_FACE] = [-22, 14];

/** Where something is, in squares. Nothing, for a creature that is not drawn. */
type Locate = (spot: Point | Id) => Point | undefined;

function Flash({ cue, zoom, line, locate }: { cue: Cue; zoom: number; line: number; locate: Locate }): ReactNode {
  switch (cue.is) {
    case 'shot':
    case 'swing': {
      const [from, to] = [locate(cue.from), locate(cue.to)];
      if (!from || !to) return undefined;
      const length = lengthOf({ from, to }) * SQUARE;
      return (
        <g transform={`translate(${inUnits(from)}) rotate(${angleOf({ from, to }) * DEGREES})`}>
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
      const [at, thrownFrom] = [locate(cue.at), cue.thrownFrom && locate(cue.thrownFrom)];
      if (!at) return undefined;
      const [x, y] = inUnits(at);
      return (
        <>
          {thrownFrom && <path className="flash-trace flash-lob" d={`M${inUnits(thrownFrom)}L${x},${y}`} />}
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
    case 'callout': {
      const at = locate(cue.at);
      return (
        at && (
          <g transform={`translate(${inUnits(at)}) scale(${1 / zoom})`}>
            <text
              className={`flash-words flash-${cue.tone}`}
              strokeWidth={typeof cue.at === 'string' ? 12 : 6}
              y={(typeof cue.at === 'string' ? ON_FACE : OVER_TOKEN) - line * LINE_HEIGHT}
            >
              {cue.text}
            </text>
          </g>
        )
      );
    }
    case 'walk':
      return undefined;
  }
}

const calloutPlace = ({ cue }: Shown): string | undefined => (cue.is === 'callout' ? String(cue.at) : undefined);

interface OverlayProps {
  shown: Shown[];
  camera: { x: number; y: number; square: number };
  locate: Locate;
}

function Overlay({ shown, camera: { x, y, square }, locate }: OverlayProps): ReactElement {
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
              locate={locate}
              line={shown.slice(place + 1).filter((later) => calloutPlace(later) === calloutPlace(one)).length}
            />
          </g>
        ))}
      </g>
    </svg>
  );
}

function OverMap({ shown }: { shown: Shown[] }): ReactElement {
  return (
    <Overlay shown={shown} camera={useCamera()} locate={(spot) => (typeof spot === 'string' ? undefined : spot)} />
  );
}

function OverFigures({ shown }: { shown: Shown[] }): ReactElement {
  const figures = useFollowedFigures();
  const locate: Locate = (spot) => {
    const at = typeof spot === 'string' ? figures[spot] : undefined;
    return at && [at[0] / SQUARE, at[1] / SQUARE];
  };
  return <Overlay shown={shown} camera={{ x: 0, y: 0, square: SQUARE }} locate={locate} />;
}

/** They lie over the canvas and not on it, so that the map is not painted again for their frames. */
export function Flashes({ scene }: { scene: Scene }): ReactNode {
  const shown = useShowing((showing) => showing.shown).filter(({ cue }) => cue.scene === scene.id && cue.is !== 'walk');
  return shown.length > 0 && (scene.mapless ? <OverFigures shown={shown} /> : <OverMap shown={shown} />);
}
