import { blueprintOf, counted, type MapAdded, worldOf } from '@setpiece/shared';
import { TriangleAlert } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { send, useScene, useView } from '../../connection/index.ts';
import { Button, DialogActions, useWindowEvent } from '../../ui/index.ts';
import './upload.css';

interface ArrivalProps {
  added: MapAdded;
  onFit: () => void;
  onClose: () => void;
}

/** Says what was made of a map file, over the map itself, where its grid and walls can be judged. */
export function Arrival({ added: { warnings, mayHaveWindows }, onFit, onClose }: ArrivalProps): ReactElement {
  const { id, columns, rows, picture } = useScene();
  const { walls, doors, lights, revision } = blueprintOf(worldOf(useView()), id);
  const open = mayHaveWindows ? doors.flatMap((door, place) => (door.open ? place : [])) : [];
  const card = useRef<HTMLElement>(null);
  const isPassing = warnings.length === 0;

  const leave = ({ target }: PointerEvent): void => {
    if (isPassing && target instanceof Node && !card.current?.contains(target)) onClose();
  };
  useWindowEvent('pointerdown', leave, { capture: true });

  const glaze = async (): Promise<void> => {
    const change = { into: 'window' } as const;
    if (await send({ do: 'change-pieces', scene: id, revision, picked: { doors: open }, change })) onClose();
  };

  return (
    <section ref={card} className="panel stack map-arrival" aria-label="The new map">
      <div role="status">
        <p className="heading">
          <span className="act">{`${columns} × ${rows} squares`}</span>, from the file
        </p>
        <p className="soft">
          {[counted(walls.length, 'wall'), counted(doors.length, 'door'), counted(lights.length, 'light')].join(' · ')}
        </p>
      </div>
      {warnings.length > 0 && (
        <ul className="card">
          {warnings.map((warning) => (
            <li key={warning} className="row">
              <TriangleAlert size={16} className="act" />
              {warning}
            </li>
          ))}
        </ul>
      )}
      <DialogActions>
        {open.length > 0 && (
          <Button size="small" onClick={glaze}>
            Make open doors windows
          </Button>
        )}
        {picture && (
          <Button size="small" onClick={onFit}>
            Correct the grid
          </Button>
        )}
        <Button size="small" look="go" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </section>
  );
}
