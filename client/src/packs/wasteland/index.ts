import type { PackScreens } from '../screens.ts';

export const screens: PackScreens = {};
