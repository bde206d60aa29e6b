import {
  capitalized,
  controls,
  describeHeight,
  drivenBy,
  encounterIn,
  grantedFeet,
  has,
  heightOf,
  heroOf,
  listedSpeeds,
  livingIn,
  maybeCombatant,
  moverOf,
  turnIn,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { select } from '../../battle/store.ts';
import { SuggestButton } from '../../tactics/index.tsx';
import { Pressable } from '../../ui/index.ts';
import { Dashboard } from '../../vehicles/Dashboard.tsx';
import type { Acting } from '../actions/action.ts';
import { ActionChips } from '../actions/Entries.tsx';
import { pressing } from '../actions/menus.ts';
import { changeHeight, modes, stepInHeight } from '../actions/moving.ts';
import { Pools } from '../talents/Pools.tsx';
import { Commanding } from './Commanding.tsx';
import { EffectChips } from './EffectChips.tsx';
import { Inspiration } from './Inspiration.tsx';

function WhoseTurn({ acting: { world, scene, seat, actor } }: { acting: Acting }): ReactNode {
  const turn = maybeCombatant(world, turnIn(world, scene.id));
  if (turn && heroOf(actor) === turn) return undefined;
  const isGm = seat.role === 'gm';
  if (encounterIn(world, scene.id)?.phase !== 'fighting' || (turn === actor && isGm)) return undefined;
  if (turn === actor || (has(actor, 'readied-action') && !actor.now.spent.action))
    return (
      <span className={clsx('tag tag-act', turn === actor && 'bar-turn')} role="status">
        {turn === actor ? 'Your turn' : 'Take the readied action'}
      </span>
    );
  return turn && controls(seat, turn.id) ? (
    <Pressable className="chip" onClick={() => select(undefined)}>
      Back to {turn.name}’s turn
    </Pressable>
  ) : (
    <span className={clsx('chip', turn && 'bar-turn')} role="status">
      {turn ? `${turn.name}’s turn` : 'Waiting for the GM'}
    </span>
  );
}

/** A move that has been granted lasts only until the turn under way ends, so everyone is shown who has one. */
function GrantedMoves({ acting: { world, scene, seat, actor } }: { acting: Acting }): ReactNode {
  return livingIn(world, scene.id)
    .filter((who) => grantedFeet(who) > 0)
    .map((who) =>
      who !== actor && controls(seat, who.id) ? (
        <Pressable key={who.id} className="chip chip-urgent" onClick={() => select(who.id)}>
          Move {who.name} {grantedFeet(who)} ft
        </Pressable>
      ) : (
        <span key={who.id} className={who === actor ? 'tag tag-safe' : 'chip'} role="status">
          {who === actor ? 'You' : who.name} may move {grantedFeet(who)} ft now
        </span>
      ),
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
      <Commanding acting={acting} />
      <GrantedMoves acting={acting} />
      <Pools situation={acting} who={acting.actor} />
      <Inspiration situation={acting} who={acting.actor} />
      <SuggestButton situation={acting} />
      <ActionChips className="chip chip-urgent" actions={pressing(acting)} />
      <Dashboard acting={acting} />
      <EffectChips who={acting.actor} />
      <Gait acting={acting} />
    </div>
  );
}
