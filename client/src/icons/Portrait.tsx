import { portraitFile, type Side } from '@setpiece/shared';
import { type ReactElement, useId } from 'react';
import { smallPictureUrl } from '../pictures/upload.ts';
import { ICON_BOX } from './icons.ts';
import { useIconPath } from './paths.ts';
import { FACE, faceIcon, initialsOf, OUTLINES, portraitSide } from './token-face.ts';

interface PortraitProps {
  name: string;
  side: Side;
  icon?: string;
  size?: number;
  hidden?: boolean;
}

function Uploaded({ file, side, hidden }: { file: string; side: Side; hidden: boolean }): ReactElement {
  const [clip, across] = [useId(), portraitSide(side)];
  return (
    <g transform={`scale(${FACE.portraitScale})`} opacity={hidden ? 0.5 : 1}>
      <clipPath id={clip}>
        <path d={OUTLINES[side]} />
      </clipPath>
      <image
        href={smallPictureUrl(file)}
        x={-across / 2}
        y={-across / 2}
        width={across}
        height={across}
        clipPath={`url(#${clip})`}
      />
    </g>
  );
}

/** A creature's token outside the map. Decoration: its name stands beside it. */
export function Portrait({ name, side, icon, size = 32, hidden = false }: PortraitProps): ReactElement {
  const colour = side === 'heroes' ? 'var(--hero)' : 'var(--foe)';
  const mark = hidden ? colour : 'var(--ink)';
  const picture = faceIcon(side, icon);
  const path = useIconPath(picture);
  const file = portraitFile(icon);
  const corner = -FACE.iconSize / 2;
  return (
    <svg width={size} height={size} viewBox={side === 'heroes' ? '-22 -22 44 44' : '-25 -25 50 50'} aria-hidden="true">
      <path
        d={OUTLINES[side]}
        fill={colour}
        fillOpacity={hidden ? 0.18 : 1}
        stroke={mark}
        strokeWidth={2}
        strokeDasharray={hidden ? '5 4' : undefined}
      />
      {side === 'heroes' && <circle r={FACE.innerRing} fill="none" stroke={mark} strokeOpacity={0.3} />}
      {file ? (
        <Uploaded file={file} side={side} hidden={hidden} />
      ) : picture ? (
        <path d={path} fill={mark} transform={`translate(${corner} ${corner}) scale(${FACE.iconSize / ICON_BOX})`} />
      ) : (
        <text
          y="0.35em"
          textAnchor="middle"
          fill={mark}
          style={{ font: `700 ${FACE.initialsSize}px var(--font-display)` }}
        >
          {initialsOf(name)}
        </text>
      )}
    </svg>
  );
}
