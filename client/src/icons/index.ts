export { GameIcon } from './GameIcon.tsx';
export { iconOfItem } from './icon-of-item.ts';
export * from './icons.ts';
export { Portrait } from './Portrait.tsx';
export { initialsOf } from './token-face.ts';
