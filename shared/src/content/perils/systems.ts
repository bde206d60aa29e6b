import type { System } from '../../engine/packs.ts';
import { drugs } from './drugs.ts';
import { hungerAndThirst } from './hunger.ts';
import { frequentInjuries, injuries } from './injuries.ts';

export const perilSystems: System[] = [hungerAndThirst, injuries, frequentInjuries, drugs];
