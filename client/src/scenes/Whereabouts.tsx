import { counted, type Id, inScene, listed, partyOf, sceneSeenBy } from '@setpiece/shared';
import { Eye, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { useView } from '../connection/index.ts';
import { playersIn } from '../seats/heroes.ts';
import './scene-list.css';

/** Who is in a scene, and which players see it. */
export function Whereabouts({ scene }: { scene: Id }): ReactElement {
  const view = useView();
  const party = partyOf(view).filter((creature) => creature.scene === scene);
  const npcs = view.scenes[scene]?.shelved ?? inScene(view.creatures, scene).length - party.length;
  const cast = [...party.map(({ name }) => name), ...(npcs > 0 ? [counted(npcs, 'NPC')] : [])];
  const viewers = playersIn(view).flatMap((seat) => (sceneSeenBy(view, seat) === scene ? [seat.name] : []));
  return (
    <span className="whereabouts soft">
      <span>{cast.join(', ') || 'Nobody is here'}</span>
      <span className={viewers.length > 0 ? 'row side-heroes' : 'row'}>
        {viewers.length > 0 ? <Eye /> : <EyeOff />}
        {viewers.length > 0 ? `Seen by ${listed(viewers)}` : 'No player sees it'}
      </span>
    </span>
  );
}
