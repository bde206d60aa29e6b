import { randomBytes, randomInt } from 'node:crypto';
import type { DiceSource, Id } from '@setpiece/shared';

const randomWord = (): string =>
  randomInt(2 ** 32)
    .toString(16)
    .padStart(8, '0');

/** Every card needs one, and `randomInt`, unlike `randomBytes`, draws on a pool. */
export const newId = (): Id => randomWord() + randomWord();

/** Hexadecimal, because chat programs cut a trailing dash or underscore off a link. */
export const newSecret = (): string => randomBytes(16).toString('hex');

export const fairDice: DiceSource = (sides) => randomInt(1, sides + 1);
