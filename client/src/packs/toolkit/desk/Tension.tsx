import { isOn, type Tracker } from '@setpiece/shared';
import { clocksOf } from '@setpiece/shared/toolkit/desk';
import { Eye, EyeOff, Minus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { order } from '../../../battle/store.ts';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandIcon } from '../../../hud/CommandButton.tsx';
import { Pressable } from '../../../ui/index.ts';
import { Dial } from './Dial.tsx';
import { DoomPanel } from './DoomPanel.tsx';
import { NewClock } from './NewClock.tsx';
import './tension.css';

interface ClockProps {
  situation: Situation;
  clock: Tracker;
}

function Side({ situation, clock, rival }: ClockProps & { rival: boolean }): ReactElement {
  const { name, filled } = (rival && clock.rival) || clock;
  const { segments } = clock;
  const tick = { do: 'tick-clock', clock: clock.id, ticks: 1, rival } as const;
  const isGm = situation.seat.role === 'gm';
  const dial = <Dial {...{ segments, filled }} isThreat={rival || clock.kind === 'danger'} />;
  return (
    <div className="row">
      {isGm ? (
        <Pressable
          className="dial-button"
          aria-label={`Tick ${name}`}
          tooltip="Fill a segment"
          refusal={situation.refusal(tick)}
          onClick={() => order(tick)}
        >
          {dial}
        </Pressable>
      ) : (
        dial
      )}
      <b className="heading-s grow truncate" title={name}>
        {name}
      </b>
      <span className="small soft">
        {filled}/{segments}
      </span>
      {isGm && (
        <CommandIcon situation={situation} label={`Untick ${name}`} command={{ ...tick, ticks: -1 }}>
          <Minus />
        </CommandIcon>
      )}
    </div>
  );
}

function ClockCard({ situation, clock }: ClockProps): ReactElement {
  const { id, name, shown, kind } = clock;
  return (
    <section className="panel tension-card" aria-label={`Clock: ${name}`}>
      <Side {...{ situation, clock }} rival={false} />
      {clock.rival && <Side {...{ situation, clock }} rival />}
      {situation.seat.role === 'gm' && (
        <div className="row">
          <span className="caps soft grow">
            {kind} · {shown ? 'shown' : 'hidden'}
          </span>
          <CommandIcon
            situation={situation}
            label={`${shown ? 'Hide' : 'Show'} ${name}`}
            command={{ do: 'show-clock', clock: id, shown: !shown }}
          >
            {shown ? <Eye /> : <EyeOff />}
          </CommandIcon>
          <CommandIcon situation={situation} label={`Remove ${name}`} command={{ do: 'remove-clock', clock: id }}>
            <Trash2 />
          </CommandIcon>
        </div>
      )}
    </section>
  );
}

/** Clocks and Doom, in the corner beside the tools. */
export function Tension({ situation }: { situation: Situation }): ReactElement {
  const { world, seat } = situation;
  const hasClocks = isOn(world, 'clocks');
  return (
    <div className="tension">
      <DoomPanel situation={situation} />
      {hasClocks && clocksOf(world).map((clock) => <ClockCard key={clock.id} {...{ situation, clock }} />)}
      {hasClocks && seat.role === 'gm' && <NewClock situation={situation} />}
    </div>
  );
}
