import type { Pack } from '../../../engine/packs.ts';
import { joinParts } from '../join.ts';
import { convoy } from './convoy/index.ts';

export const pack: Pack = joinParts([
  convoy,
  // Each part is a folder beside this file.
]);
