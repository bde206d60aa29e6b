import { joinScreens } from '../join.tsx';
import type { PackScreens } from '../screens.ts';

export const screens: PackScreens = joinScreens({
  // Each part is a folder beside this file.
});
