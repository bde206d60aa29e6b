import { Check, Copy } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Button } from './Button.tsx';
import { Field, type Labelled } from './Field.tsx';
import { notify } from './notices.ts';

interface CopyFieldProps extends Labelled {
  value: string;
  look?: 'plain' | 'go';
}

export function CopyField({ value, look, ...field }: CopyFieldProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);
  const copy = (): void => {
    input.current?.select();
    // navigator.clipboard does not exist over plain http, which is how a table on a home network is served.
    if (document.execCommand('copy')) setCopied(true);
    else notify('The browser would not copy it. The link is selected: press Ctrl+C.');
  };
  return (
    <Field {...field}>
      {(control) => (
        <div className="row copy-field">
          <input
            {...control}
            ref={input}
            className="input grow"
            readOnly
            value={value}
            onFocus={(event) => event.target.select()}
          />
          <Button look={look} onClick={copy} aria-live="polite">
            {copied ? <Check /> : <Copy />}
            {copied ? 'Copied' : 'Copy'}
          </Button>
        </div>
      )}
    </Field>
  );
}
