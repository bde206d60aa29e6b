import type { Origin } from '../../../engine/careers.ts';

export const backgrounds: Origin[] = [];

export const professions: Origin[] = [];
