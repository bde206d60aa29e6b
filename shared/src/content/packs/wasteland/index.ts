import type { Pack } from '../../../engine/packs.ts';
import { joinParts } from '../join.ts';

export const pack: Pack = joinParts([
  // Each part is a folder beside this file.
]);
