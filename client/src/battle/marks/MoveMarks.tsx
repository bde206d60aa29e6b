import { cannot, drivenBy, isVehicle, listed, maybeCombatant, moverOf, spaceOf } from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import { SquareMark } from '../../map/index.ts';
import { useShifts } from '../../map/tokens/ways.ts';
import { shortName } from '../appearance.ts';
import { useBattle } from '../store.ts';
import { dropAt, landing, leadOf, type Move, walkTo } from '../tools/moves.ts';
import { creatureAt } from '../tools/spots.ts';
import type { Situation, ToolOf } from '../tools/tool.ts';
import { Trail } from './Trail.tsx';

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
  const isUnderWay = useShifts((shifts) => !!actor && actor.id in shifts);
  let move: Move | undefined;
  if (tool.is === 'dragging') {
    const who = maybeCombatant(world, tool.creature);
    move = who && spot && dropAt(situation, who, landing(spot.square, tool.grip));
  } else {
    const to = tool.planned ?? (spot?.door ? undefined : spot?.square);
    const isFree = to && (creatureAt(situation, to)?.now.status ?? 'dead') === 'dead';
    const mayGo = actor && !isUnderWay && !cannot(actor, 'move') && (!isVehicle(moverOf(actor)) || drivenBy(actor));
    move = mayGo && isFree ? walkTo(situation, actor, landing(to, leadOf(actor))) : undefined;
  }
  return move && <MoveMark move={move} />;
}
