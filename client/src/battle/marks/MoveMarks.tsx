import {
  type Combatant,
  cannot,
  centreOf,
  listed,
  maybeCombatant,
  moverOf,
  type Square,
  spaceOf,
} from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import { Route, SquareMark, Token, type Tone } from '../../map/index.ts';
import { shortName } from '../appearance.ts';
import { useBattle } from '../store.ts';
import { dropAt, landing, type Move, walkTo } from '../tools/moves.ts';
import { creatureAt } from '../tools/spots.ts';
import type { Situation, ToolOf } from '../tools/tool.ts';

interface TrailProps {
  who: Combatant;
  path: readonly Square[];
  tone: Extract<Tone, 'move' | 'dive' | 'risky' | 'refused'>;
  label?: string;
}

/** A path, with the creature's ghost at its end. */
export function Trail({ who, path, tone, label }: TrailProps): ReactElement {
  const { name, side, icon, at } = moverOf(who).now;
  const { span } = spaceOf(moverOf(who));
  return (
    <>
      <Route points={[at, ...path].map((square) => centreOf({ at: square, span }))} tone={tone} label={label} />
      <Token {...{ name, side, icon, span }} key={String(path.at(-1))} at={path.at(-1) ?? at} ghost />
    </>
  );
}

function MoveMark({ move: { who, to, path, feet, refusal, provokes, command } }: { move: Move }): ReactElement {
  if (command?.do === 'place')
    return <Trail who={who} path={[to]} tone={refusal ? 'refused' : 'risky'} label="Place here" />;
  if (path.length === 0) return <SquareMark at={to} span={spaceOf(moverOf(who)).span} tone="refused" />;
  if (refusal) return <Trail who={who} path={path} tone="refused" label={`${feet} ft · too far`} />;
  const warning = provokes.length > 0 ? ` · provokes ${listed(provokes.map(shortName))}` : '';
  return <Trail who={who} path={path} tone={warning ? 'risky' : 'move'} label={`${feet} ft${warning}`} />;
}

export function MoveMarks({ situation, tool }: { situation: Situation; tool: ToolOf<'idle' | 'dragging'> }): ReactNode {
  const spot = useBattle((battle) => battle.spot);
  const { actor, world } = situation;
  let move: Move | undefined;
  if (tool.is === 'dragging') {
    const who = maybeCombatant(world, tool.creature);
    move = who && spot && dropAt(situation, who, landing(spot.square, tool.grip));
  } else {
    const to = tool.planned ?? (spot?.door ? undefined : spot?.square);
    const isFree = to && (creatureAt(situation, to)?.now.status ?? 'dead') === 'dead';
    move = actor && isFree && !cannot(actor, 'move') ? walkTo(situation, actor, to) : undefined;
  }
  return move && <MoveMark move={move} />;
}
