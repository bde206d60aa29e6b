import type { ReactElement } from 'react';
import { ICON_BOX, type IconName } from './icons.ts';
import { useIconPath } from './paths.ts';

interface GameIconProps {
  name: IconName;
  size?: number;
  className?: string;
}

/** Decoration in the text's colour: the words beside it name it. */
export function GameIcon({ name, size = 24, className }: GameIconProps): ReactElement {
  const path = useIconPath(name);
  return (
    <svg className={className} width={size} height={size} viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  );
}
