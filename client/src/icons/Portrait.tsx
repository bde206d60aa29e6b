import type { Side } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { FACE, faceIcon, initialsOf, OUTLINES } from './face.ts';
import { ICON_BOX, iconPath } from './icons.ts';

interface PortraitProps {
  name: string;
  side: Side;
  icon?: string;
  size?: number;
  hidden?: boolean;
}

/** A creature's token outside the map. Decoration: its name stands beside it. */
export function Portrait({ name, side, icon, size = 32, hidden = false }: PortraitProps): ReactElement {
  const colour = side === 'heroes' ? 'var(--hero)' : 'var(--foe)';
  const mark = hidden ? colour : 'var(--ink)';
  const picture = faceIcon(side, icon);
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
      {picture ? (
        <path
          d={iconPath(picture)}
          fill={mark}
          transform={`translate(${corner} ${corner}) scale(${FACE.iconSize / ICON_BOX})`}
        />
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
