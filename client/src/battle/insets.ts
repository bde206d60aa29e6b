import type { Insets } from '../map/index.ts';
import { isNarrow } from '../ui/screen.ts';

/** The panels lie over the map's edges, which are mostly empty, so the fit leaves them only part of their room. */
const INSETS: Insets = { top: 36, right: 130, bottom: 70, left: 8 };
const NARROW_INSETS: Insets = { top: 110, right: 8, bottom: 180, left: 8 };

export const battleInsets = (): Insets => (isNarrow() ? NARROW_INSETS : INSETS);
