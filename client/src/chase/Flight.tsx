import { type ChaseIn, listed, PREY, runnersOn, type Trial, trialsName } from '@setpiece/shared';
import { type ReactElement, type ReactNode, useState } from 'react';
import { CommandButton } from '../hud/CommandButton.tsx';
import { Button, Popover } from '../ui/index.ts';
import type { Chasing } from './chasing.ts';
import { TrialsField, WhoField } from './gm/fields.tsx';

function FleeAgain({ situation, chase }: Chasing<ChaseIn<'caught'>>): ReactElement {
  const prey = runnersOn(situation.world, chase, PREY).filter(({ now }) => now.status === 'up');
  const [trials, setTrials] = useState<Trial[]>([{ is: 'check', skill: 'athletics' }]);
  const [creatures, setCreatures] = useState(prey.map(({ id }) => id));
  return (
    <div className="stack compact">
      <WhoField label="Who runs" among={prey} chosen={creatures} onChange={setCreatures} />
      <TrialsField label="Group check" trials={trials} onChange={setTrials} />
      <CommandButton
        situation={situation}
        look="go"
        command={{ do: 'flee-again', scene: chase.scene, trials, creatures }}
      >
        Run as the round ends
      </CommandButton>
    </div>
  );
}

function Notice({ title, text, children }: { title: string; text: string; children: ReactNode }): ReactElement {
  return (
    <section className="panel side-panel side-panel-small" aria-label={title}>
      <header>
        <div className="row spread">
          <h2 className="heading act">{title}</h2>
          {children}
        </div>
        <p className="soft">{text}</p>
      </header>
    </section>
  );
}

/** What a fight has to do with a chase: it is about to become one, or has come out of one. */
export function Flight({ situation, chase }: Chasing): ReactNode {
  const isGm = situation.seat.role === 'gm';
  if (chase.phase === 'fleeing') {
    const prey = listed(runnersOn(situation.world, chase, PREY).map(({ name }) => name));
    return (
      <Notice
        title="Making a run for it"
        text={`The chase starts when this round ends.${prey && ` Until then, ${prey} cannot attack.`}`}
      >
        {isGm && (
          <CommandButton situation={situation} size="small" command={{ do: 'end-chase', scene: chase.scene }}>
            Call it off
          </CommandButton>
        )}
      </Notice>
    );
  }
  if (chase.phase !== 'caught') return undefined;
  const text = chase.escape
    ? `As this round ends, the prey tries to break away: a group check of ${trialsName(chase.escape.trials)}, DC ${chase.dc}.`
    : `The prey can run again with a group check, DC ${chase.dc}.`;
  return (
    <Notice title="Run to ground" text={text}>
      {isGm && !chase.escape && (
        <Popover title="Flee again" width={360} align="end" trigger={<Button size="small">Flee again</Button>}>
          <FleeAgain {...{ situation, chase }} />
        </Popover>
      )}
    </Notice>
  );
}
