import type { Pack } from '../../../engine/packs.ts';
import { joinParts } from '../join.ts';
import { convoy } from './convoy/index.ts';
import { living } from './living/index.ts';
import { monsters } from './monsters/index.ts';

export const pack: Pack = joinParts([
  convoy,
  living,
  // Each part is a folder beside this file.
  monsters,
]);
