import { type Id, inScene, type Point } from '@setpiece/shared';
import { useDrag } from '@use-gesture/react';
import { StickyNote, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { create } from 'zustand';
import { send, useScene, useTable } from '../connection/index.ts';
import { useScreenPoint } from '../map/index.ts';
import { Button, Popover } from '../ui/index.ts';
import { LongText } from './LongText.tsx';
import { askForSpot } from './Spot.tsx';

/** A note has no id until its first words are saved. */
interface Pinned {
  id?: Id;
  scene: Id;
  at: Point;
  text: string;
}

const useBlank = create<{ blank?: Pinned }>(() => ({}));

const LABEL_LENGTH = 80;

export const pinNote = (scene: Id): void =>
  askForSpot({
    scene,
    title: 'Click where the note goes',
    onPick: (at) => useBlank.setState({ blank: { scene, at, text: '' } }),
  });

export function Notes(): ReactElement {
  const { id } = useScene();
  const notes = useTable((table) => table.view.notes);
  const { blank } = useBlank();
  return (
    <>
      {inScene(notes, id).map((note) => (
        <Pin key={note.id} note={note} />
      ))}
      {blank?.scene === id && <Pin note={blank} />}
    </>
  );
}

function Pin({ note: { id, scene, at, text } }: { note: Pinned }): ReactElement {
  /** What is being written, while the note is open. */
  const [draft, setDraft] = useState(id ? undefined : '');
  const [dragged, setDragged] = useState<Point>();
  const { x, y, square } = useScreenPoint(dragged ?? at);
  const drag = useDrag(
    async ({ tap, last, movement: [right, down] }) => {
      if (tap || !id) return;
      const to: Point = [at[0] + right / square, at[1] + down / square];
      setDragged(to);
      if (!last) return;
      await send({ do: 'edit-note', note: id, at: to });
      setDragged(undefined);
    },
    { filterTaps: true },
  );

  /** Closing saves. If that is refused, the note opens again with its words. */
  async function close(): Promise<void> {
    const written = draft?.trim();
    setDraft(undefined);
    const isSaved =
      !written ||
      written === text ||
      (await send(id ? { do: 'edit-note', note: id, text: written } : { do: 'pin-note', scene, at, text: written }));
    if (!isSaved) setDraft(draft);
    else if (!id) useBlank.setState({ blank: undefined });
  }

  const label = text.split('\n', 1)[0]?.slice(0, LABEL_LENGTH);
  const trigger = (
    <button type="button" className="note-pin" style={{ left: x, top: y }} aria-label={`Note: ${label}`} {...drag()}>
      <StickyNote size={16} />
      <span className="truncate">{label}</span>
    </button>
  );
  return (
    <Popover
      title="Only you see this note"
      width={320}
      trigger={trigger}
      open={draft !== undefined}
      onOpenChange={(open) => (open ? setDraft(text) : close())}
    >
      <LongText label="Note" hideLabel value={draft ?? text} onChange={setDraft} />
      <div className="row spread">
        <Button onClick={() => (id ? send({ do: 'remove-note', note: id }) : useBlank.setState({ blank: undefined }))}>
          <Trash2 />
          Delete
        </Button>
        <Button look="go" onClick={close}>
          Done
        </Button>
      </div>
    </Popover>
  );
}
