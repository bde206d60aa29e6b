import { maybeCombatant, squareAt } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Trail } from '../battle/marks/Trail.tsx';
import type { Situation } from '../battle/tools/tool.ts';
import { useTable } from '../connection/index.ts';
import { Token } from '../map/index.ts';
import { passerId, useShowing } from './showing.ts';

/** Tokens that are there only for a moment: those that others are dragging, and those on their way out of sight. */
export function Passing({ situation: { world, scene } }: { situation: Situation }): ReactElement {
  const pings = useTable((table) => table.pings);
  const { shown } = useShowing();
  const latest = new Map(pings.filter(({ drag }) => drag).map((ping) => [ping.seat, ping]));
  return (
    <>
      {[...latest.values()].map(({ seat, at, drag }) => {
        const who = drag?.released ? undefined : maybeCombatant(world, drag?.token);
        return (
          who?.now.scene === scene.id && (
            <Trail key={seat} who={who} path={[squareAt(at)]} tone="move" label={world.state.seats[seat]?.name} />
          )
        );
      })}
      {shown.map(({ key, cue }) => {
        if (cue.is !== 'walk' || cue.scene !== scene.id || world.state.creatures[cue.who]) return undefined;
        const end = cue.path.at(-1);
        return end && cue.looks && <Token key={key} id={passerId(cue.who)} at={end} {...cue.looks} />;
      })}
    </>
  );
}
