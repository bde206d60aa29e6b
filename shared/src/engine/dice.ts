import { signed } from '../model/index.ts';

export interface Dice {
  count: number;
  sides: number;
  flat: number;
}

/** Reads `DiceText`: "2d6+3", or a flat "1". */
export function parseDice(text: string): Dice {
  const [, count, sides, flat] = /^(\d+)d(\d+)([+-]\d+)?$/.exec(text) ?? [];
  return sides
    ? { count: Number(count), sides: Number(sides), flat: Number(flat ?? 0) }
    : { count: 0, sides: 0, flat: Number(text) };
}

export const diceText = ({ count, sides, flat }: Dice): string =>
  count === 0 ? String(flat) : `${count}d${sides}${flat ? signed(flat).replace('−', '-') : ''}`;

const DIE_STEPS = [4, 6, 8, 10, 12];

export function stepDice(dice: Dice, steps: number): Dice {
  const index = DIE_STEPS.indexOf(dice.sides);
  if (index < 0) return dice;
  return { ...dice, sides: DIE_STEPS[Math.min(DIE_STEPS.length - 1, Math.max(0, index + steps))] ?? dice.sides };
}

/** With every die taken away, the dice still deal 1. */
export const addDice = (dice: Dice, more: number): Dice =>
  dice.count === 0
    ? dice
    : dice.count + more > 0
      ? { ...dice, count: dice.count + more }
      : { count: 0, sides: 0, flat: dice.flat + 1 };

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
