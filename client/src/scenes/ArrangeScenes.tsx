import { refusalOf, type Scene, scenesInOrder, worldOf } from '@setpiece/shared';
import { ArrowDown, ArrowUp, Copy, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { send, useScene, useSeat, useView } from '../connection/index.ts';
import { confirm, IconButton } from '../ui/index.ts';
import { Whereabouts } from './Whereabouts.tsx';

async function deleteScene({ id, name }: Scene): Promise<void> {
  const text = 'Its map, NPCs, groups and notes go with it. You can undo this from the log.';
  if (await confirm({ title: `Delete ${name}?`, text, yes: 'Delete it' }))
    await send({ do: 'delete-scene', scene: id });
}

export function ArrangeScenes(): ReactElement {
  const [view, seat, shown] = [useView(), useSeat(), useScene()];
  const scenes = scenesInOrder(view);
  return (
    <ol className="stack">
      {scenes.map((scene, place) => {
        const { id, name } = scene;
        const move = (by: number): unknown => send({ do: 'reorder-scene', scene: id, place: place + by });
        return (
          <li key={id} className="card scene-row">
            <span className={id === shown.id ? 'heading-l act' : 'heading-l soft'}>{place + 1}</span>
            <div className="grow">
              <h3 className="heading truncate">{name}</h3>
              <Whereabouts scene={id} />
            </div>
            <IconButton
              label={`Move ${name} up`}
              size="small"
              refusal={place === 0 ? 'It is first.' : undefined}
              onClick={() => move(-1)}
            >
              <ArrowUp />
            </IconButton>
            <IconButton
              label={`Move ${name} down`}
              size="small"
              refusal={place === scenes.length - 1 ? 'It is last.' : undefined}
              onClick={() => move(1)}
            >
              <ArrowDown />
            </IconButton>
            <IconButton
              label={`Duplicate ${name}`}
              size="small"
              onClick={() => send({ do: 'duplicate-scene', scene: id })}
            >
              <Copy />
            </IconButton>
            <IconButton
              label={`Delete ${name}`}
              size="small"
              refusal={refusalOf(worldOf(view), seat, { do: 'delete-scene', scene: id })}
              onClick={() => deleteScene(scene)}
            >
              <Trash2 />
            </IconButton>
          </li>
        );
      })}
    </ol>
  );
}
