import { clsx } from 'clsx';
import { Check, ChevronDown, Square, SquareCheck } from 'lucide-react';
import { RadioGroup, Checkbox as RadixCheckbox, Switch as RadixSwitch } from 'radix-ui';
import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import { Pressable } from './Button.tsx';
import { Field, type Labelled } from './Field.tsx';
import './chips.css';

interface ChoiceProps<Value extends string> extends Labelled {
  value: Value;
  options: readonly { value: Value; label: string }[];
  onChange: (value: Value) => unknown;
}

export function Select<Value extends string>({ value, options, onChange, ...field }: ChoiceProps<Value>): ReactElement {
  return (
    <Field {...field}>
      {(control) => (
        <div className="select">
          <select
            {...control}
            className="input"
            value={value}
            onChange={(event) => onChange(event.target.value as Value)}
          >
            {options.map((option) => (
              <option key={option.value} value={option.value}>
                {option.label}
              </option>
            ))}
          </select>
          <ChevronDown size={16} />
        </div>
      )}
    </Field>
  );
}

export function Segmented<Value extends string>({
  value,
  options,
  onChange,
  ...field
}: ChoiceProps<Value>): ReactElement {
  return (
    <Field {...field}>
      {(control) => (
        <RadioGroup.Root
          {...control}
          className="segmented"
          aria-label={field.label}
          value={value}
          onValueChange={(chosen) => onChange(chosen as Value)}
        >
          {options.map((option) => (
            <RadioGroup.Item key={option.value} value={option.value} className="segment">
              {option.label}
            </RadioGroup.Item>
          ))}
        </RadioGroup.Root>
      )}
    </Field>
  );
}

interface ToggleProps {
  label: ReactNode;
  checked: boolean;
  onChange: (checked: boolean) => unknown;
}

export function Checkbox({ label, checked, onChange }: ToggleProps): ReactElement {
  const id = useId();
  return (
    <div className="row toggle">
      <RadixCheckbox.Root id={id} className="checkbox" checked={checked} onCheckedChange={() => onChange(!checked)}>
        {checked && <Check size={14} strokeWidth={3.5} />}
      </RadixCheckbox.Root>
      <label htmlFor={id}>{label}</label>
    </div>
  );
}

export function Switch({
  label,
  hint,
  hideLabel,
  checked,
  onChange,
}: ToggleProps & { hint?: string; hideLabel?: boolean }): ReactElement {
  const id = useId();
  return (
    <div className="row spread toggle">
      <div>
        <label htmlFor={id} className={clsx(hideLabel && 'visually-hidden')}>
          {label}
        </label>
        {hint && (
          <p id={`${id}-hint`} className="small soft">
            {hint}
          </p>
        )}
      </div>
      <RadixSwitch.Root
        id={id}
        aria-describedby={hint && `${id}-hint`}
        className="switch"
        checked={checked}
        onCheckedChange={onChange}
      >
        <RadixSwitch.Thumb className="switch-thumb" />
      </RadixSwitch.Root>
    </div>
  );
}

/** A chip that is on or off. Bare words get a box to tick, or they would pass for a button or a status. */
export function Toggle({
  on,
  onChange,
  children,
  ...chip
}: { on: boolean | undefined; onChange(on: boolean): unknown } & Omit<
  ComponentProps<typeof Pressable>,
  'onChange'
>): ReactElement {
  const Box = on ? SquareCheck : Square;
  return (
    <Pressable className="chip" aria-pressed={!!on} onClick={() => onChange(!on)} {...chip}>
      {typeof children === 'string' && <Box size={13} className="chip-box" />}
      {children}
    </Pressable>
  );
}
