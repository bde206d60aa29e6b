import type { Peril } from '../../model/index.ts';
import { diseases } from './diseases.ts';
import { poisons } from './poisons.ts';
import { traps } from './traps.ts';

export const perils: Peril[] = [...traps, ...poisons, ...diseases];
