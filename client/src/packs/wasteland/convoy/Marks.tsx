import { centreOf, spaceOf } from '@setpiece/shared';
import { planLeap, planSwipe } from '@setpiece/shared/wasteland/convoy';
import { type ReactElement, type ReactNode, useCallback } from 'react';
import { Trail } from '../../../battle/marks/Trail.tsx';
import type { Situation } from '../../../battle/tools/tool.ts';
import { boundsOfBox } from '../../../map/canvas/bounds.ts';
import { Drawing, type Paint } from '../../../map/canvas/Drawing.tsx';
import { Route, SquareMark } from '../../../map/index.ts';
import { drawGrid, drawSurround } from '../../../map/scenery/grid.ts';
import { type Plan, usePlan } from './plan.ts';

function Course({ plan: { actor, stunt, target } }: { plan: Plan }): ReactElement {
  const path = stunt === 'leap' ? [] : (planSwipe(actor, { target: target.id }).path ?? []);
  return (
    <>
      {stunt === 'leap' && (
        <Route
          points={[actor, target].map((who) => centreOf(spaceOf(who)))}
          tone="dive"
          label={`${planLeap(actor, target.id).gap} ft gap`}
        />
      )}
      {path.length > 0 && <Trail who={actor} path={path} tone="risky" />}
      <SquareMark at={target.now.at} span={spaceOf(target).span} tone="aim" />
    </>
  );
}

/** The grid, which stands still over the road, and the course of whatever is being planned. */
export function Marks({ situation }: { situation: Situation }): ReactNode {
  const { columns, rows, road } = situation.scene;
  const planned = usePlan(situation);
  const paint = useCallback<Paint>(
    (pen, view) => {
      const bounds = boundsOfBox({ at: [0, 0], size: [columns, rows] });
      drawGrid(pen, view, bounds, '#ffffff14');
      drawSurround(pen, view, bounds);
    },
    [columns, rows],
  );
  return (
    road?.rolling && (
      <>
        <Drawing paint={paint} />
        {planned && <Course plan={planned} />}
      </>
    )
  );
}
