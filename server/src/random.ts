import { randomBytes, randomInt } from 'node:crypto';
import type { DiceSource, Id } from '@setpiece/shared';

export const newId = (): Id => randomBytes(8).toString('hex');

/** Hexadecimal, because chat programs cut a trailing dash or underscore off a link. */
export const newSecret = (): string => randomBytes(16).toString('hex');

export const fairDice: DiceSource = (sides) => randomInt(1, sides + 1);
