import { describeTime, FEET_PER_SQUARE, timeNow } from '@setpiece/shared';
import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { send, useIsGm, useScene, useSeat, useView } from '../connection/index.ts';
import { ScenesMenu } from '../gm/index.ts';
import { Clapper } from '../icons/Clapper.tsx';
import { Likeness } from '../icons/Face.tsx';
import { creaturesOf } from '../seats/heroes.ts';
import { Menu, MenuItem, MenuLabel } from '../ui/index.ts';
import './scenes.css';

const SIGHT_NOTES = { good: '', poor: 'Poor visibility · ', none: 'No visibility · ' };

export function SceneCard(): ReactElement {
  const [scene, isGm, creatures] = [useScene(), useIsGm(), creaturesOf(useView(), useSeat())];
  const time = describeTime(timeNow({ state: useView() }));
  const title = (note: string): ReactElement => (
    <>
      <Clapper size={28} />
      <span className="grow">
        <span className="heading-s truncate">{scene.name}</span>
        <span className="small soft truncate">
          {time}
          <span className="scene-note"> · {note}</span>
        </span>
      </span>
    </>
  );
  const trigger = (label: string, note: string): ReactElement => (
    <button type="button" className="panel scene-card" aria-label={`${label}: ${scene.name}`}>
      {title(note)}
      <ChevronDown size={16} className="soft" />
    </button>
  );
  if (isGm) return <ScenesMenu trigger={trigger('Scenes', 'GM’s view')} />;
  if (new Set(creatures.map((creature) => creature.scene)).size < 2) {
    const scale = scene.mapless ? 'Ranges as the GM states' : `${FEET_PER_SQUARE} ft squares`;
    return <div className="panel scene-card">{title(SIGHT_NOTES[scene.visibility] + scale)}</div>;
  }
  return (
    <Menu trigger={trigger('Look from', `Looking from ${creatures[0]?.name}`)}>
      <MenuLabel>Look from</MenuLabel>
      {creatures.map((creature) => (
        <MenuItem
          key={creature.id}
          icon={<Likeness creature={creature} size={22} />}
          hint={creature.scene === scene.id ? 'Here' : 'In another scene'}
          onSelect={() => send({ do: 'look-from', creature: creature.id })}
        >
          {creature.name}
        </MenuItem>
      ))}
    </Menu>
  );
}
