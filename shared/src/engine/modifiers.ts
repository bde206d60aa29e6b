import type { DamageType, Id, RollMode, Term } from '../model/index.ts';

/** The rules' own grounds for advantage and disadvantage that a feature can set aside. */
export type Circumstance =
  'called-by-gm' | 'long-range' | 'close-foe' | 'moving-ride' | 'poor-visibility' | 'unseen-target' | 'unseen-attacker';

/** What a feature adds to a d20 roll, or to damage. */
export type Contribution =
  | { is: 'bonus'; value: number }
  /** On damage, `type` makes it damage of another type than the weapon's, and `times` multiplies what is rolled. */
  | { is: 'dice'; dice: string; type?: DamageType; times?: number }
  | { is: 'advantage'; of?: Circumstance }
  | { is: 'disadvantage'; of?: Circumstance }
  /** Sets aside a circumstance, or else one or all sources of disadvantage. */
  | { is: 'ignore'; what: Circumstance | 'one' | 'all' }
  | { is: 'fail' }
  /** No die is rolled. */
  | { is: 'succeed' }
  /** A lower face counts as this one. */
  | { is: 'at-least'; face: number }
  /** How many times a critical hit rolls its damage dice. */
  | { is: 'critical-rolls'; times: number }
  /** Whether damage adds the ability modifier, against the usual rule. */
  | { is: 'ability'; adds: boolean }
  /** A hit is critical on this face or higher. */
  | { is: 'critical'; on: number }
  | { is: 'more-dice'; count: number };

/** What a feature does to damage that its bearer takes. */
export type Protection =
  { is: 'immune' } | { is: 'resist' } | { is: 'vulnerable' } | { is: 'reduce'; value: number } | { is: 'past-armor' };

/** What a feature does to speed or to the hit point maximum. Additions come first. */
export type Scaling = { is: 'bonus'; value: number } | { is: 'double' } | { is: 'halve' } | { is: 'zero' };

/** Every number can say where it came from. */
export type Sourced<T> = T & { source: string; feature?: Id };
export type Modifier = Sourced<Contribution>;

export const bonus = (value: number): { is: 'bonus'; value: number } => ({ is: 'bonus', value });
export const extraDice = (dice: string, type?: DamageType): Contribution => ({ is: 'dice', dice, type });
export const advantage = (): Contribution => ({ is: 'advantage' });
export const disadvantage = (): Contribution => ({ is: 'disadvantage' });
export const hamperedBy = (of: Circumstance): Contribution => ({ is: 'disadvantage', of });
export const ignoring = (what: Circumstance | 'one' | 'all'): Contribution => ({ is: 'ignore', what });
export const succeed = (): Contribution => ({ is: 'succeed' });
export const atLeast = (face: number): Contribution => ({ is: 'at-least', face });
export const criticalRolls = (times: number): Contribution => ({ is: 'critical-rolls', times });
export const addsAbility = (adds = true): Contribution => ({ is: 'ability', adds });
export const fail = (): Contribution => ({ is: 'fail' });
export const criticalOn = (on: number): Contribution => ({ is: 'critical', on });
export const alwaysCritical = (): Contribution => criticalOn(2);
export const moreDice = (count: number): Contribution => ({ is: 'more-dice', count });

export const immune = (): Protection => ({ is: 'immune' });
export const resist = (): Protection => ({ is: 'resist' });
export const vulnerable = (): Protection => ({ is: 'vulnerable' });
export const pastArmor = (): Protection => ({ is: 'past-armor' });
export const reduceBy = (value: number): Protection => ({ is: 'reduce', value });

export const double = (): Scaling => ({ is: 'double' });
export const halve = (): Scaling => ({ is: 'halve' });
export const zero = (): Scaling => ({ is: 'zero' });

export const from = <T>(source: string, contribution: T): Sourced<T> => ({ ...contribution, source });

export const ofKind = <T extends { is: string }, Is extends T['is']>(
  all: readonly T[],
  is: Is,
): Extract<T, { is: Is }>[] => all.filter((one): one is Extract<T, { is: Is }> => one.is === is);

export const termsOf = (modifiers: readonly Modifier[]): Term[] =>
  ofKind(modifiers, 'bonus').map(({ source, value }) => ({ label: source, value }));

export const totalOf = (terms: readonly { value: number }[]): number =>
  terms.reduce((total, { value }) => total + value, 0);

/** Without the advantage and disadvantage that features set aside. */
export function lessIgnored(modifiers: readonly Modifier[]): Modifier[] {
  const ignored = ofKind(modifiers, 'ignore').map(({ what }) => what);
  const left = modifiers.filter(
    (one) =>
      one.is !== 'ignore' &&
      !('of' in one && one.of && ignored.includes(one.of)) &&
      !(one.is === 'disadvantage' && ignored.includes('all')),
  );
  const excused = ofKind(left, 'disadvantage').slice(0, ignored.filter((what) => what === 'one').length);
  return left.filter((one) => !excused.some((other) => other === one));
}

/** One advantage cancels any number of disadvantages, and the other way round. */
export function modeOf(modifiers: readonly Modifier[]): RollMode {
  const [helped, hampered] = [ofKind(modifiers, 'advantage').length > 0, ofKind(modifiers, 'disadvantage').length > 0];
  if (helped === hampered) return 'normal';
  return helped ? 'advantage' : 'disadvantage';
}

export function scaled(base: number, scalings: readonly Scaling[]): number {
  if (ofKind(scalings, 'zero').length > 0) return 0;
  const raised = Math.max(0, base + totalOf(ofKind(scalings, 'bonus'))) * 2 ** ofKind(scalings, 'double').length;
  return ofKind(scalings, 'halve').reduce((value) => Math.floor(value / 2), raised);
}
