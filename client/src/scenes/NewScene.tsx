import { EMPTY_SCENE, FEET_PER_SQUARE, LIMITS } from '@setpiece/shared';
import { type ReactElement, type SyntheticEvent, useState } from 'react';
import { send } from '../connection/index.ts';
import { Button, DialogActions, NumberField, Segmented, TextField } from '../ui/index.ts';
import './scene-list.css';

const GROUNDS = {
  grid: 'Draw its floors, walls and props in the editor. Players see nothing of it until you bring them there.',
  mapless: 'You say how far apart everyone is, and who has cover.',
};

export function NewScene({ onDone }: { onDone: () => void }): ReactElement {
  const [name, setName] = useState('');
  const [ground, setGround] = useState<keyof typeof GROUNDS>('grid');
  const [columns, setColumns] = useState(EMPTY_SCENE.scene.columns);
  const [rows, setRows] = useState(EMPTY_SCENE.scene.rows);
  const [busy, setBusy] = useState(false);
  const create = async (event: SyntheticEvent): Promise<void> => {
    event.preventDefault();
    setBusy(true);
    const shape = ground === 'grid' ? { columns, rows } : { mapless: true };
    if (await send({ do: 'new-scene', name: name.trim() || 'Untitled scene', ...shape })) onDone();
    setBusy(false);
  };
  return (
    <form className="name-form" onSubmit={create}>
      <TextField label="Scene name" value={name} onChange={setName} maxLength={LIMITS.nameLength} autoFocus />
      <Segmented
        label="Ground"
        hint={GROUNDS[ground]}
        value={ground}
        options={[
          { value: 'grid', label: 'Empty grid' },
          { value: 'mapless', label: 'No map' },
        ]}
        onChange={setGround}
      />
      {ground === 'grid' && (
        <div className="row scene-size">
          <NumberField label="Columns" value={columns} min={1} max={LIMITS.squaresAcross} onCommit={setColumns} />
          <NumberField label="Rows" value={rows} min={1} max={LIMITS.squaresAcross} onCommit={setRows} />
          <p className="soft">
            {columns * FEET_PER_SQUARE} × {rows * FEET_PER_SQUARE} ft
          </p>
        </div>
      )}
      <DialogActions>
        <Button type="submit" look="go" refusal={busy ? 'The scene is being made.' : undefined}>
          Create
        </Button>
      </DialogActions>
    </form>
  );
}
