import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Pressable } from './Button.tsx';
import { Select } from './choices.tsx';
import { type Option, orNone, toggled } from './options.ts';
import './chips.css';

interface AdderProps<Value extends string> {
  label: string;
  options: Option<Value>[];
  onAdd(value: Value): void;
}

export function Adder<Value extends string>({ label, options, onAdd }: AdderProps<Value>): ReactElement {
  return (
    <Select
      label={label}
      hideLabel
      className="adder"
      value=""
      options={orNone(label, options)}
      onChange={(value) => value && onAdd(value)}
    />
  );
}

interface PicksProps<Value extends string> {
  /** On the list of those not yet picked. */
  label: string;
  picked: readonly Value[];
  options: (Option<Value> & { summary?: string })[];
  onChange(picked: Value[]): void;
}

/** A few out of many: each pick is a chip, which a click takes off again. */
export function Picks<Value extends string>({ label, picked, options, onChange }: PicksProps<Value>): ReactElement {
  const toggle = (value: Value): void => onChange(toggled(picked, value));
  return (
    <div className="chips">
      {options
        .filter(({ value }) => picked.includes(value))
        .map((option) => (
          <Pressable
            key={option.value}
            className="chip"
            aria-label={`Remove ${option.label}`}
            tooltip={option.summary}
            onClick={() => toggle(option.value)}
          >
            {option.label} <X size={13} className="soft" />
          </Pressable>
        ))}
      <Adder label={label} options={options.filter(({ value }) => !picked.includes(value))} onAdd={toggle} />
    </div>
  );
}
