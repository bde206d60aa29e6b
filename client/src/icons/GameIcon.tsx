import type { ReactElement } from 'react';
import { ICON_BOX, type IconName } from './icons.ts';
import { useIconPath } from './paths.ts';

/** Decoration in the text's colour: the words beside it name it. */
export function GameIcon({ name, size }: { name: IconName; size: number }): ReactElement {
  const path = useIconPath(name);
  return (
    <svg width={size} height={size} viewBox={`0 0 ${ICON_BOX} ${ICON_BOX}`} aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  );
}
