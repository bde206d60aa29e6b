export { buildMonster, cannotAdd, type Recipe, SHAPES, type Shape, type Step, type Tier } from './builder.ts';
export { CORE_STATS, coreStatsFor } from './core-stats.ts';
export { candidatesFor, concernedBy, type Judged, judgedIn } from './judged.ts';
export { TEMPLATES } from './templates.ts';
