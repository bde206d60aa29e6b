import { clsx } from 'clsx';
import { type ReactElement, type ReactNode, useId } from 'react';
import './field.css';

export interface Labelled {
  label: string;
  /** The label is then for screen readers alone. */
  hideLabel?: boolean;
  hint?: ReactNode;
  className?: string;
}

interface FieldProps extends Labelled {
  children: (control: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

/** A control with its label above and its hint below. */
export function Field({ label, hideLabel, hint, className, children }: FieldProps): ReactElement {
  const id = useId();
  const hintId = hint ? `${id}-hint` : undefined;
  return (
    <div className={clsx('field', className)}>
      <label htmlFor={id} className={hideLabel ? 'visually-hidden' : 'caps soft'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': hintId })}
      {hint && (
        <p id={hintId} className="small soft">
          {hint}
        </p>
      )}
    </div>
  );
}
