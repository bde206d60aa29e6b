import type { ReactElement, ReactNode } from 'react';
import type { Chasing } from './chasing.ts';
import { ComplicationCard } from './console/ComplicationCard.tsx';
import { Outcome } from './console/Outcome.tsx';
import { Turn } from './console/Turn.tsx';
import { Waiting } from './console/Waiting.tsx';
import { Score } from './Score.tsx';
import { Stage } from './stage/Stage.tsx';
import './screen.css';
import './score.css';
import './console/console.css';
import './console/ways.css';

function Console({ situation, chase }: Chasing): ReactNode {
  switch (chase.phase) {
    case 'waiting':
      return <Waiting {...{ situation, chase }} />;
    case 'running':
      return (
        <>
          <ComplicationCard {...{ situation, chase }} />
          <Turn key={`${chase.complication.id} ${situation.actor?.id}`} {...{ situation, chase }} />
        </>
      );
    case 'ended':
      return <Outcome {...{ situation, chase }} />;
    default:
      return undefined;
  }
}

/** It stands in for the map. The action bar, previews and prompts around it are combat's own. */
export function Screen(props: Chasing): ReactElement {
  return (
    <div className="chase">
      <Stage {...props} />
      <Score {...props} />
      <div className="panel chase-console">
        <Console {...props} />
      </div>
    </div>
  );
}
