import { DC_RANGE, type PerilRoll, SKILLS, TIME_UNITS, type TimeSpan } from '@setpiece/shared';
import { Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import {
  ABILITY_OPTIONS,
  Button,
  Figure,
  IconButton,
  type Option,
  OptionalFigure,
  optionsOf,
  orNone,
  Select,
  TextField,
  Toggle,
  titled,
  toggled,
} from '../../ui/index.ts';

export interface Editing<T> {
  value: T;
  onChange(value: T): void;
}

type Labelled<T> = Editing<T | undefined> & { label: string };

/** Gives, for each field of a record, the props that edit it. An emptied field is dropped. */
export const fieldsOf =
  <T extends object>({ value, onChange }: Editing<T>) =>
  <K extends keyof T>(key: K): Editing<T[K]> => ({
    value: value[key],
    onChange(field: T[K]): void {
      const changed = { ...value, [key]: field };
      if (field === undefined) delete changed[key];
      onChange(changed);
    },
  });

export const Words = ({ value = '', onChange, label }: Labelled<string>): ReactElement => (
  <TextField label={label} className="peril-wide" value={value} onChange={(typed) => onChange(typed || undefined)} />
);

export const Dice = ({ value = '', onChange, label }: Labelled<string>): ReactElement => (
  <TextField
    label={label}
    className="peril-dice"
    placeholder="–"
    value={value}
    onChange={(typed) => onChange(typed || undefined)}
  />
);

export const Dc = (field: Labelled<number>): ReactElement => <OptionalFigure {...field} {...DC_RANGE} />;

export const Feet = (field: Labelled<number>): ReactElement => <OptionalFigure {...field} min={5} max={200} step={5} />;

export const Flag = ({ value, onChange, label }: Labelled<boolean>): ReactElement => (
  <Toggle on={value} onChange={(on) => onChange(on || undefined)}>
    {label}
  </Toggle>
);

export function Pick<V extends string>({
  value,
  onChange,
  label,
  options,
  none = 'None',
}: Labelled<V> & { options: Option<V>[]; none?: string }): ReactElement {
  return (
    <Select<V | ''>
      label={label}
      value={value ?? ''}
      options={orNone(none, options)}
      onChange={(picked) => onChange(picked || undefined)}
    />
  );
}

export function Several<V extends string>({
  value = [],
  onChange,
  label,
  options,
}: Labelled<V[]> & { options: Option<V>[] }): ReactElement {
  function toggle(one: V): void {
    const picked = toggled(value, one);
    onChange(picked.length > 0 ? picked : undefined);
  }
  return (
    <fieldset className="chips peril-wide">
      <legend className="small soft">{label}</legend>
      {options.map((option) => (
        <Toggle key={option.value} on={value.includes(option.value)} onChange={() => toggle(option.value)}>
          {option.label}
        </Toggle>
      ))}
    </fieldset>
  );
}

interface PartProps<T> extends Labelled<T> {
  fresh: T;
  children(editing: Editing<T>): ReactNode;
}

/** A part that a peril may lack: a button to add it, or its fields in a box. */
export function Part<T>({ value, onChange, label, fresh, children }: PartProps<T>): ReactElement {
  if (value === undefined)
    return (
      <Button size="small" aria-label={`Add: ${label}`} onClick={() => onChange(fresh)}>
        <Plus size={14} /> {label}
      </Button>
    );
  return (
    <fieldset className="peril-fields peril-part peril-wide">
      <legend className="caps soft">{label}</legend>
      {children({ value, onChange })}
      <IconButton label={`Remove: ${label}`} size="small" onClick={() => onChange(undefined)}>
        <X />
      </IconButton>
    </fieldset>
  );
}

/** Its parts in order, and while there is room a button for one more. */
export function Parts<T>({
  value = [],
  onChange,
  label,
  most,
  ...part
}: Omit<PartProps<T>, keyof Editing<T>> & Editing<T[] | undefined> & { most: number }): ReactNode {
  function change(index: number, one: T | undefined): void {
    const all = value.toSpliced(index, 1, ...(one === undefined ? [] : [one]));
    onChange(all.length > 0 ? all : undefined);
  }
  return [...Array(Math.min(most, value.length + 1)).keys()].map((index) => (
    <Part
      key={index}
      {...part}
      label={`${label} ${index + 1}`}
      value={value[index]}
      onChange={(one) => change(index, one)}
    />
  ));
}

export const AN_HOUR: TimeSpan = { count: '1', unit: 'hour' };

export function SpanFields(editing: Editing<TimeSpan>): ReactElement {
  const field = fieldsOf(editing);
  return (
    <>
      <TextField label="Number or dice" className="peril-dice" {...field('count')} />
      <Select label="Unit" options={titled(TIME_UNITS)} {...field('unit')} />
      <Flag label="Plus Constitution" {...field('hardy')} />
    </>
  );
}

/** One of some occasions, or else a span of time. */
export function When<V extends string>({
  value,
  onChange,
  label,
  names,
}: Editing<V | TimeSpan> & { label: string; names: Record<V, string> }): ReactElement {
  return (
    <>
      <Select<V | 'span'>
        label={label}
        value={typeof value === 'string' ? value : 'span'}
        options={[...optionsOf(names), { value: 'span', label: 'A span of time' }]}
        onChange={(picked) => onChange(picked === 'span' ? AN_HOUR : picked)}
      />
      {typeof value !== 'string' && <SpanFields value={value} onChange={onChange} />}
    </>
  );
}

export function RollFields({ value, onChange }: Editing<PerilRoll>): ReactElement {
  const field = fieldsOf({ value, onChange });
  return (
    <>
      <Pick label="Save" none="A bare d20" options={ABILITY_OPTIONS} {...field('ability')} />
      <Pick label="Or a check" options={titled(SKILLS)} {...field('skill')} />
      <Figure label="DC" {...DC_RANGE} {...field('dc')} />
    </>
  );
}
