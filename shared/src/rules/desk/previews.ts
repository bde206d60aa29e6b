export { sparesFor, sparesOf } from './ammunition.ts';
export { dcsByLevel, levelAmong } from './dcs.ts';
export { inspirationOf } from './inspiration.ts';
export { EXCHANGES } from './procedures/social.ts';
export { TRAVEL, travelMinutes } from './travel.ts';
