import { type ComponentProps, type ReactElement, useState } from 'react';
import { Field, type Labelled } from './Field.tsx';
import { notify } from './notices.ts';

interface TextFieldProps extends Labelled, Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onChange: (value: string) => void;
}

export function TextField({ label, hideLabel, hint, className, onChange, ...input }: TextFieldProps): ReactElement {
  return (
    <Field {...{ label, hideLabel, hint, className }}>
      {(control) => (
        <input
          className="input"
          autoComplete="off"
          {...control}
          {...input}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

interface DraftFieldProps extends Omit<TextFieldProps, 'onChange'> {
  onCommit: (value: string) => unknown;
}

/** Shows `value` until somebody types, and commits what they typed on Enter or blur. */
export function DraftField({ value, onCommit, ...field }: DraftFieldProps): ReactElement {
  const [draft, setDraft] = useState<string>();
  const commit = (): void => {
    if (draft !== undefined && draft !== value) onCommit(draft);
    setDraft(undefined);
  };
  return (
    <TextField
      {...field}
      value={draft ?? value}
      onChange={setDraft}
      onBlur={commit}
      onKeyDown={(event) => {
        if (event.key === 'Escape') setDraft(undefined);
        if (event.key !== 'Enter' || draft === undefined) return;
        // A form would otherwise submit before it has the new value.
        event.preventDefault();
        commit();
      }}
    />
  );
}

interface NumberFieldProps extends Omit<DraftFieldProps, 'value' | 'onCommit'> {
  value: number | undefined;
  min: number;
  max: number;
  onCommit: (value: number) => unknown;
}

/** Commits only a whole number from `min` to `max`. */
export function NumberField({ value, onCommit, ...field }: NumberFieldProps): ReactElement {
  const { label, min, max } = field;
  const commit = (typed: string): void => {
    const number = Number.parseFloat(typed);
    if (Number.isInteger(number) && number >= min && number <= max) onCommit(number);
    else notify(`${label} must be a whole number from ${min} to ${max}.`);
  };
  return (
    <DraftField
      type="number"
      onFocus={(event) => event.target.select()}
      {...field}
      value={String(value ?? '')}
      onCommit={commit}
    />
  );
}
