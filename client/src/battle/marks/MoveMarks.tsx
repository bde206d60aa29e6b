import {
  type Combatant,
  cannot,
  centreOf,
  drivenBy,
  facingToward,
  helmOf,
  isVehicle,
  listed,
  maybeCombatant,
  moverOf,
  type Square,
  spaceOf,
} from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import { Route, SquareMark, Token, type Tone } from '../../map/index.ts';
import { useShifts } from '../../map/tokens/ways.ts';
import { VehicleToken } from '../../vehicles/VehicleToken.tsx';
import { shortName } from '../appearance.ts';
import { useBattle } from '../store.ts';
import { dropAt, landing, leadOf, type Move, walkTo } from '../tools/moves.ts';
import { creatureAt } from '../tools/spots.ts';
import type { Situation, ToolOf } from '../tools/tool.ts';

interface TrailProps {
  who: Combatant;
  path: readonly Square[];
  tone: Extract<Tone, 'move' | 'dive' | 'risky' | 'refused'>;
  label?: string;
  /** Where it starts, if not where the creature stands. */
  from?: Square;
}

/** A path, with the creature's ghost at its end. */
export function Trail({ who, path, tone, label, from: at = who.now.at }: TrailProps): ReactElement {
  const { name, side, icon } = moverOf(who).now;
  const [mover, { span }] = [moverOf(who), spaceOf(moverOf(who))];
  const end = path.at(-1) ?? at;
  return (
    <>
      <Route points={[at, ...path].map((square) => centreOf({ at: square, span }))} tone={tone} label={label} />
      {isVehicle(mover) ? (
        <VehicleToken
          vehicle={mover}
          ghost={{
            at: end,
            facing: tone === 'risky' && path.length === 1 ? helmOf(mover).facing : facingToward(path.at(-2) ?? at, end),
          }}
        />
      ) : (
        <Token {...{ name, side, icon, span }} key={String(end)} at={end} ghost />
      )}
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
