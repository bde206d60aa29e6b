import type { Pack } from '../../engine/packs.ts';

export const joinParts = (parts: readonly Pack[]): Pack => ({
  features: parts.flatMap(({ features }) => features),
  items: parts.flatMap(({ items = [] }) => items),
  npcs: parts.flatMap(({ npcs = [] }) => npcs),
  vehicles: parts.flatMap(({ vehicles = [] }) => vehicles),
  perils: parts.flatMap(({ perils = [] }) => perils),
  systems: parts.flatMap(({ systems = [] }) => systems),
  rules: Object.assign({}, ...parts.map(({ rules }) => rules)),
});
