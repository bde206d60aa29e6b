import { type Handout, type Id, LIMITS } from '@setpiece/shared';
import { ImagePlus } from 'lucide-react';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { create } from 'zustand';
import { send } from '../connection/index.ts';
import { smallPictureUrl, uploadPicture } from '../pictures/upload.ts';
import { Button, DialogActions, FileButton, notify, TextField } from '../ui/index.ts';
import { LongText } from './LongText.tsx';

interface Draft {
  handout?: Id;
  title: string;
  text: string;
  picture?: Id;
  /** The server shows a picture only once something uses it, so until then it is shown from the GM's own file. */
  preview?: string;
}

/** It outlasts the dialog, so that a stray click beside it loses no writing. */
export const useHandoutDraft = create<{ draft?: Draft }>(() => ({}));

export const writeHandout = ({ id, title = '', text = '', picture }: Partial<Handout> = {}): void =>
  useHandoutDraft.setState({ draft: { handout: id, title, text, picture } });

const change = (changes: Partial<Draft>): void =>
  useHandoutDraft.setState(({ draft }) => ({ draft: draft && { ...draft, ...changes } }));

useHandoutDraft.subscribe(({ draft }, { draft: earlier }) => {
  if (earlier?.preview && earlier.preview !== draft?.preview) URL.revokeObjectURL(earlier.preview);
});

const putAway = (): void => useHandoutDraft.setState({ draft: undefined });

export function HandoutForm({ draft }: { draft: Draft }): ReactElement {
  const { handout, title, text, picture, preview } = draft;
  const [busy, setBusy] = useState<string>();
  async function upload(file: File): Promise<void> {
    setBusy('The picture is on its way.');
    await uploadPicture(file).then(
      (stored) => change({ picture: stored, preview: URL.createObjectURL(file) }),
      (error: Error) => notify(error.message),
    );
    setBusy(undefined);
  }
  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setBusy('It is being saved.');
    if (await send({ do: 'write-handout', handout, title, picture, text: text.trim() || undefined })) putAway();
    setBusy(undefined);
  }
  return (
    <form className="name-form" onSubmit={save}>
      <TextField
        label="Title"
        value={title}
        onChange={(typed) => change({ title: typed })}
        maxLength={LIMITS.nameLength}
        autoFocus
      />
      <LongText label="Text" value={text} onChange={(typed) => change({ text: typed })} />
      <div className="row wrapping">
        {picture && <img className="handout-preview" src={preview ?? smallPictureUrl(picture)} alt="On the handout" />}
        <FileButton label="Handout picture" accept="image/*" refusal={busy} onChoose={upload}>
          <ImagePlus />
          {picture ? 'Change the picture' : 'Add a picture'}
        </FileButton>
        {picture && <Button onClick={() => change({ picture: undefined })}>No picture</Button>}
      </div>
      <DialogActions>
        <Button onClick={putAway}>Cancel</Button>
        <Button type="submit" look="go" refusal={busy ?? (title.trim() ? undefined : 'Give it a title.')}>
          Save
        </Button>
      </DialogActions>
    </form>
  );
}
