/** All that the builder's screens and the sheet ask of the rules. */
export * from './build.ts';
export { isMinor } from './levels.ts';
export * from './origins.ts';
export * from './questions.ts';
export * from './scores.ts';
