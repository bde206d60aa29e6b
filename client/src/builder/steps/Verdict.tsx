import {
  approvalFault,
  type CustomOrigin,
  type OriginKind,
  originFault,
  PROFESSION_POINTS,
  professionPoints,
} from '@setpiece/shared';
import type { ReactElement } from 'react';
import { send, useSeat } from '../../connection/index.ts';
import { Button } from '../../ui/index.ts';
import { approvalIn, type Work } from '../work.ts';

/** Whether an origin of the player's own follows the recipe, and then what the GM says to it. */
export function Verdict({ work, kind, custom }: { work: Work; kind: OriginKind; custom: CustomOrigin }): ReactElement {
  const approval = approvalIn(work, useSeat().id, kind);
  const fault = originFault(work.world.content, work.build, kind);
  const wanting = fault ?? approvalFault(approval, kind);
  return (
    <div className="card builder-recipe">
      <div className="row">
        <p role="status" className={`grow ${wanting ? 'act' : 'safe'}`}>
          {kind === 'profession' && `${professionPoints(custom)} of ${PROFESSION_POINTS} points. `}
          {wanting ?? (approval === 'approved' ? 'The GM has approved it.' : 'It follows the recipe.')}
        </p>
        {!fault && approval === 'unasked' && (
          <Button size="small" look="go" onClick={() => send({ do: 'propose-origin', kind, origin: custom })}>
            Ask the GM
          </Button>
        )}
      </div>
    </div>
  );
}
