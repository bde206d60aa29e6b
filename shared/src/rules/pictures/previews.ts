export * from './grid-fit.ts';
export * from './tiles.ts';
