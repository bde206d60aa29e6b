import {
  capitalized,
  controls,
  describeHeight,
  drivenBy,
  encounterIn,
  has,
  heightOf,
  listedSpeeds,
  maybeCombatant,
  moverOf,
  turnIn,
} from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import { select } from '../../battle/store.ts';
import { SuggestButton } from '../../tactics/index.tsx';
import { Pressable } from '../../ui/index.ts';
import { Dashboard } from '../../vehicles/Dashboard.tsx';
import type { Acting } from './actions.ts';
import { Effects } from './Identity.tsx';
import { ActionChips } from './MoreMenu.tsx';
import { pressing } from './menus.ts';
import { changeHeight, modes, stepInHeight } from './moving.ts';

function WhoseTurn({ acting: { world, scene, seat, actor } }: { acting: Acting }): ReactNode {
  const turn = maybeCombatant(world, turnIn(world, scene.id));
  const isGm = seat.role === 'gm';
  if (encounterIn(world, scene.id)?.phase !== 'fighting' || (turn === actor && isGm)) return undefined;
  if (turn === actor || (has(actor, 'readied-action') && !actor.now.spent.action))
    return (
      <span className="tag tag-act" role="status">
        {turn === actor ? 'Your turn' : 'Take the readied action'}
      </span>
    );
  return turn && controls(seat, turn.id) ? (
    <Pressable className="chip" onClick={() => select(undefined)}>
      Back to {turn.name}’s turn
    </Pressable>
  ) : (
    <span className="chip" role="status">
      {turn ? `${turn.name}’s turn` : 'Waiting for the GM'}
    </span>
  );
}

/** Shown for those who have another way of moving than running, or are using one. */
function Gait({ acting }: { acting: Acting }): ReactNode {
  const mover = moverOf(acting.actor);
  const { fly, burrow, swim, climb } = listedSpeeds(mover);
  const height = heightOf(mover);
  if (acting.actor.now.aboard && !(drivenBy(acting.actor) && (fly || height))) return undefined;
  if (!(fly || burrow || swim || climb || height || mover.now.mode || acting.mode)) return undefined;
  const steps = [
    stepInHeight(acting, -1),
    { ...changeHeight(acting), label: capitalized(describeHeight(height)), detail: 'Change height' },
    stepInHeight(acting, 1),
  ];
  return <ActionChips actions={[...modes(acting), ...(acting.scene.mapless ? [] : steps)]} />;
}

export function Above({ acting }: { acting: Acting }): ReactElement {
  return (
    <div className="row bar-above">
      <WhoseTurn acting={acting} />
      <SuggestButton situation={acting} />
      <ActionChips className="chip chip-urgent" actions={pressing(acting)} />
      <Dashboard acting={acting} />
      <Effects who={acting.actor} />
      <Gait acting={acting} />
    </div>
  );
}
