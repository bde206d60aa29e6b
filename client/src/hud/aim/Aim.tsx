import { centreOf, spaceAt, spaceOf } from '@setpiece/shared';
import type { ReactNode } from 'react';
import { useAim } from '../../battle/aim.ts';
import { takeUp, useTool } from '../../battle/store.ts';
import { IDLE, type Situation } from '../../battle/tools/tool.ts';
import { useKey } from '../parts.tsx';
import { FieldCard, ThrowCard } from './AreaCards.tsx';
import { Beside } from './Beside.tsx';
import { ShotCard } from './ShotCard.tsx';
import { ToolHint } from './ToolHint.tsx';
import './aim.css';

/** The preview of whatever is being aimed, and a line on how to aim it. */
export function Aim({ situation }: { situation: Situation }): ReactNode {
  const tool = useTool(situation);
  const aim = useAim(situation, tool);
  useKey(tool.is === 'idle' ? undefined : 'Escape', () => takeUp(IDLE));
  const from = situation.actor && centreOf(spaceOf(situation.actor));
  return (
    <>
      {aim?.is === 'shot' && from && (
        <Beside
          at={centreOf(aim.plan.place)}
          awayFrom={from}
          clearance={aim.plan.place.span / 2 + 1.4}
          fixed={aim.fixed}
        >
          <ShotCard situation={situation} aim={aim} />
        </Beside>
      )}
      {aim?.is === 'throw' && from && (
        <Beside
          at={aim.blast.hazard.origin}
          awayFrom={from}
          clearance={(aim.blast.hazard.radius ?? 0) / 5 + 1}
          fixed={aim.fixed}
        >
          <ThrowCard situation={situation} aim={aim} />
        </Beside>
      )}
      {aim?.is === 'field' && aim.fixed && from && (
        <Beside at={centreOf(spaceAt(aim.command.area[1]))} awayFrom={from} clearance={2} fixed>
          <FieldCard situation={situation} aim={aim} />
        </Beside>
      )}
      <ToolHint situation={situation} tool={tool} />
    </>
  );
}
