import { type ReactElement, useState } from 'react';
import { TextField } from './TextField.tsx';

interface FigureProps {
  label: string;
  /** A shorter label, to show in its place. */
  short?: string;
  value: number | undefined;
  min: number;
  max: number;
  step?: number;
  onChange(value: number): void;
  /** With this, it may be left empty. */
  onClear?(): void;
}

/** A small number with its label beside it. It reports each valid figure as it is typed, so previews keep up. */
export function Figure({
  label,
  short = label,
  value,
  min,
  max,
  step = 1,
  onChange,
  onClear,
}: FigureProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const isValid = (text: string): boolean =>
    text === '' ? !!onClear : Number(text) >= min && Number(text) <= max && Number(text) % step === 0;
  function type(text: string): void {
    setTyped(text);
    if (!isValid(text)) return;
    if (text === '') onClear?.();
    else onChange(Number(text));
  }
  return (
    <TextField
      className="figure"
      type="number"
      label={short}
      aria-label={label}
      aria-invalid={typed !== undefined && !isValid(typed)}
      placeholder="–"
      {...{ min, max, step }}
      value={typed ?? String(value ?? '')}
      onChange={type}
      onFocus={(event) => event.target.select()}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** A figure that may be left empty. */
export function OptionalFigure({
  onChange,
  ...figure
}: Omit<FigureProps, 'onChange' | 'onClear'> & { onChange(value?: number): void }): ReactElement {
  return <Figure {...figure} onChange={onChange} onClear={() => onChange(undefined)} />;
}
