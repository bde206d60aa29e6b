import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { create } from 'zustand';
import { order } from '../../battle/store.ts';
import { Button, Dialog, DialogActions, TextField } from '../../ui/index.ts';
import { type Acting, type Action, by, type Deed, direct } from './actions.ts';

interface Asking {
  title: string;
  question: string;
  submit(words: string): Promise<boolean>;
}

const useAsking = create<{ asking?: Asking }>(() => ({}));
const close = (): void => useAsking.setState({ asking: undefined });

/** An action that the player first puts into words. */
export function inWords(acting: Acting, title: string, question: string, deed: (words: string) => Deed): Action {
  const asking: Asking = { title, question, submit: (words) => order(by(acting, deed(words))) };
  return { ...direct(acting, title, deed(title)), perform: () => useAsking.setState({ asking }) };
}

function WordsForm({ asking }: { asking: Asking }): ReactElement {
  const [words, setWords] = useState('');
  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (await asking.submit(words)) close();
  }
  return (
    <form className="stack" onSubmit={submit}>
      <TextField label={asking.question} value={words} onChange={setWords} maxLength={200} required autoFocus />
      <DialogActions>
        <Button type="submit" look="go">
          Spend the action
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
