export { backgrounds } from './backgrounds.ts';
export { professions } from './professions.ts';
