import { type ComponentProps, type ReactElement, type SyntheticEvent, useState } from 'react';
import { create } from 'zustand';
import { order } from '../../battle/store.ts';
import { Button, Dialog, DialogActions, TextField } from '../../ui/index.ts';
import { type Acting, type Action, by, type Deed, direct } from './action.ts';

interface Asking {
  title: string;
  question: string;
  /** The words on its button. */
  yes: string;
  field?: ComponentProps<'input'>;
  submit(words: string): Promise<boolean>;
}

const useAsking = create<{ asking?: Asking }>(() => ({}));
export const ask = (asking: Asking): void => useAsking.setState({ asking });
const close = (): void => useAsking.setState({ asking: undefined });

/** An action that the player first puts into words. */
export function inWords(acting: Acting, title: string, question: string, deed: (words: string) => Deed): Action {
  const asking: Asking = {
    title,
    question,
    yes: 'Spend the action',
    submit: (words) => order(by(acting, deed(words))),
  };
  return { ...direct(acting, title, deed(title)), perform: () => ask(asking) };
}

function WordsForm({ asking }: { asking: Asking }): ReactElement {
  const [words, setWords] = useState('');
  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (await asking.submit(words)) close();
  }
  return (
    <form className="stack" onSubmit={submit}>
      <TextField
        {...asking.field}
        label={asking.question}
        value={words}
        onChange={setWords}
        maxLength={200}
        required
        autoFocus
      />
      <DialogActions>
        <Button type="submit" look="go">
          {asking.yes}
        </Button>
      </DialogActions>
    </form>
  );
}

export function WordsDialog(): ReactElement {
  const { asking } = useAsking();
  return (
    <Dialog title={asking?.title ?? ''} open={!!asking} onOpenChange={close}>
      {asking && <WordsForm asking={asking} />}
    </Dialog>
  );
}
