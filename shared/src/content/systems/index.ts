import type { System } from '../../engine/packs.ts';

/** The main book's optional rules. */
export const systems: System[] = [];
