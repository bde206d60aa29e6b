import { counted, LIMITS, rubbleOf, type Scene, worldOf } from '@setpiece/shared';
import { Check, Crosshair, Hammer, Magnet, Redo2, Scaling, Scan, Undo2 } from 'lucide-react';
import { type ReactElement, useMemo, useRef } from 'react';
import { send, useTable, useView } from '../connection/index.ts';
import { latestUndoable } from '../log/passages.ts';
import { useCamera } from '../map/index.ts';
import { Button, IconButton, NumberField, Popover } from '../ui/index.ts';
import { useEditing } from './editing.ts';
import { make, redo, undoneEdit, useEditor } from './store.ts';
import { closing, GAPS_AT_ONCE, gapsIn } from './tools/gaps.ts';
import type { Bench } from './tools/tool.ts';

function Gaps({ bench }: { bench: Bench }): ReactElement | undefined {
  const visits = useRef(0);
  const gaps = gapsIn(bench.blueprint);
  if (gaps.length === 0) return undefined;
  const visit = (): void => {
    const gap = gaps[visits.current++ % gaps.length];
    if (gap) useCamera.getState().centreOn(gap.from);
  };
  return (
    <>
      <Button
        className="editor-gaps"
        tooltip="Sight passes through the gaps ringed in red"
        onClick={() => make(bench, closing(gaps, bench))}
      >
        Close {counted(Math.min(gaps.length, GAPS_AT_ONCE), 'gap')}
      </Button>
      <IconButton label="Show the next gap" onClick={visit}>
        <Crosshair />
      </IconButton>
    </>
  );
}

function Size({ scene: { id, columns, rows } }: { scene: Scene }): ReactElement {
  const range = { min: 1, max: LIMITS.squaresAcross };
  return (
    <Popover
      title="Size in squares"
      width={220}
      trigger={
        <IconButton label="Resize the map">
          <Scaling />
        </IconButton>
      }
    >
      <div className="row">
        <NumberField
          label="Columns"
          {...range}
          value={columns}
          onCommit={(columns) => send({ do: 'resize-scene', scene: id, columns, rows })}
        />
        <NumberField
          label="Rows"
          {...range}
          value={rows}
          onCommit={(rows) => send({ do: 'resize-scene', scene: id, columns, rows })}
        />
      </div>
    </Popover>
  );
}

export function EditorBar({ bench }: { bench: Bench }): ReactElement {
  const { scene } = bench;
  const view = useView();
  const action = useTable(({ log }) => latestUndoable(log));
  const snaps = useEditor((editor) => editor.snaps);
  const isDamaged = useMemo(() => !!rubbleOf(worldOf(view), scene.id), [view, scene.id]);
  return (
    <div className="panel row editor-bar" role="toolbar" aria-label="Editing the map">
      <h2 className="caps act">Editing</h2>
      <IconButton
        label="Undo"
        tooltip="Undo (Ctrl+Z)"
        refusal={action ? undefined : 'There is nothing to undo.'}
        onClick={() => action && send({ do: 'undo', action })}
      >
        <Undo2 />
      </IconButton>
      <IconButton
        label="Redo"
        tooltip="Redo (Ctrl+Shift+Z)"
        refusal={undoneEdit(bench) ? undefined : 'There is nothing to redo.'}
        onClick={() => redo(bench)}
      >
        <Redo2 />
      </IconButton>
      <IconButton
        label="Snap to the grid"
        tooltip="Snap to the grid (or hold Alt)"
        aria-pressed={snaps}
        onClick={() => useEditor.setState({ snaps: !snaps })}
      >
        <Magnet />
      </IconButton>
      <IconButton
        label="Fit the map"
        tooltip="Fit the map. Right-drag pans, and the wheel zooms"
        onClick={useCamera.getState().fit}
      >
        <Scan />
      </IconButton>
      {!scene.picture && <Size scene={scene} />}
      {isDamaged && (
        <IconButton label="Mend what was destroyed" onClick={() => send({ do: 'mend-scene', scene: scene.id })}>
          <Hammer />
        </IconButton>
      )}
      <Gaps bench={bench} />
      <Button look="go" onClick={() => useEditing.setState({ editing: false })}>
        <Check />
        Done
      </Button>
    </div>
  );
}
