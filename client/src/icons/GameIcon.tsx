import type { ReactElement } from 'react';
import { ICON_BOX, type IconName, iconPath } from './icons.ts';

interface GameIconProps {
  name: IconName;
  size?: number;
  className?: string;
}

/** Decoration in the text's colour: the words beside it name it. */
export function GameIcon({ name, size = 24, className }: GameIconProps): ReactElement {
  return (
    <svg className={className} width={size} height={size} viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
      <path d={iconPath(name)} fill="currentColor" />
    </svg>
  );
}
