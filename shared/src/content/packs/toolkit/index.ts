import type { Pack } from '../../../engine/packs.ts';
import { desk } from './desk/index.ts';
import { encounters } from './encounters/index.ts';
import { perils } from './perils/index.ts';

const parts: Pack[] = [encounters, perils, desk];

export const pack: Pack = {
  perils: parts.flatMap((part) => part.perils ?? []),
  features: parts.flatMap(({ features }) => features),
  items: parts.flatMap(({ items = [] }) => items),
  npcs: parts.flatMap(({ npcs = [] }) => npcs),
  systems: parts.flatMap(({ systems = [] }) => systems),
  rules: Object.assign({}, ...parts.map(({ rules }) => rules)),
};
