export { dcsByLevel, levelAmong } from './dcs.ts';
export { inspirationOf } from './inspiration.ts';
export { EXCHANGES } from './procedures/social.ts';
export { sparesFor, sparesOf } from './rounds.ts';
export { TRAVEL, travelMinutes } from './travel.ts';
