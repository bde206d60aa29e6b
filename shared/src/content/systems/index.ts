import type { System } from '../../engine/packs.ts';
import { bulkSystem } from '../../rules/heroes/bulk.ts';
import { perilSystems } from '../perils/systems.ts';

/** The main book's optional rules. */
export const systems: System[] = [bulkSystem, ...perilSystems];
