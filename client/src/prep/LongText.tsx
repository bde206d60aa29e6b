import { NOTE_LENGTH } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Field, type Labelled } from '../ui/Field.tsx';

interface LongTextProps extends Labelled {
  value: string;
  onChange: (value: string) => void;
}

/** Text of several lines. Too much is pointed out and not cut, so that nothing pasted is lost unseen. */
export function LongText({ value, onChange, ...field }: LongTextProps): ReactElement {
  const excess = value.length - NOTE_LENGTH;
  return (
    <Field {...field} hint={excess > 0 && <span className="problem">Too long, by {excess} characters.</span>}>
      {(control) => (
        <textarea
          {...control}
          className="input writing"
          value={value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}
