import { Name } from '@setpiece/shared';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { Button } from './Button.tsx';
import { Problem } from './Problem.tsx';
import { TextField } from './TextField.tsx';

interface NameFormProps {
  label: string;
  hint?: string;
  initial?: string;
  /** The words on its button. */
  yes: string;
  /** Gives a refusal to show beneath the field, if there is one. */
  onSubmit: (name: string) => Promise<string | undefined>;
}

/** Asks for one name, and keeps what was typed when it is refused. */
export function NameForm({ label, hint, initial = '', yes, onSubmit }: NameFormProps): ReactElement {
  const [typed, setTyped] = useState(initial);
  const [refusal, setRefusal] = useState<string>();
  const [busy, setBusy] = useState(false);
  const submit = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    const name = Name.safeParse(typed);
    if (!name.success) return setRefusal(`The name ${name.error.issues[0]?.message}.`);
    setBusy(true);
    setRefusal(await onSubmit(name.data));
    setBusy(false);
  };
  return (
    <form className="name-form" onSubmit={submit}>
      <TextField label={label} hint={hint} value={typed} onChange={setTyped} aria-invalid={!!refusal} autoFocus />
      <Problem text={refusal} />
      <Button type="submit" look="go" size="large" refusal={busy ? 'Waiting for the server.' : undefined}>
        {yes}
      </Button>
    </form>
  );
}
