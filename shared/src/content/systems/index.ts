import type { System } from '../../engine/packs.ts';
import { ammunitionSystems } from '../../rules/desk/ammunition.ts';
import { inspirationSystem } from '../../rules/desk/inspiration.ts';
import { quickRestSystem } from '../../rules/desk/quick-rests.ts';
import { bulkSystem } from '../../rules/heroes/bulk.ts';
import { perilSystems } from '../perils/systems.ts';

/** The main book's optional rules. */
export const systems: System[] = [
  bulkSystem,
  inspirationSystem,
  quickRestSystem,
  ...ammunitionSystems,
  ...perilSystems,
];
