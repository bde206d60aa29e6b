import { SIZES, type Size } from '../../model/index.ts';

/** How many squares across. */
export const spanOfSize = (size: Size): number => Math.max(1, SIZES.indexOf(size) - 1);
