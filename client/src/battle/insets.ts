import type { Insets } from '../map/index.ts';

/** The panels lie over the map's edges, which are mostly empty, so the fit leaves them only part of their room. */
const INSETS: Insets = { top: 36, right: 130, bottom: 70, left: 8 };
const PHONE_INSETS: Insets = { top: 130, right: 8, bottom: 200, left: 8 };
const PHONE_WIDTH = 800;

export const battleInsets = (): Insets => (window.innerWidth < PHONE_WIDTH ? PHONE_INSETS : INSETS);
