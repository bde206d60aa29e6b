import { ABILITIES, ABILITY_NAMES, titleOf } from '@setpiece/shared';

export interface Option<Value extends string = string> {
  value: Value;
  label: string;
}

export const titled = <Value extends string>(values: readonly Value[]): Option<Value>[] =>
  values.map((value) => ({ value, label: titleOf(value) }));

/** The same options after one that stands for no choice. */
export const orNone = <Value extends string>(label: string, options: Option<Value>[]): Option<Value | ''>[] => [
  { value: '', label },
  ...options,
];

export const named = (things: readonly { id: string; name: string }[]): Option[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));

export const optionsOf = <V extends string>(names: Record<V, string>): Option<V>[] =>
  (Object.keys(names) as V[]).map((value) => ({ value, label: names[value] }));

export const ABILITY_OPTIONS = ABILITIES.map((value) => ({ value, label: ABILITY_NAMES[value] }));

export const toggled = <T>(list: readonly T[], one: T): T[] =>
  list.includes(one) ? list.filter((other) => other !== one) : [...list, one];
