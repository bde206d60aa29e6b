import {
  type Combatant,
  claimsFor,
  controls,
  describeCall,
  type Id,
  inspirationOf,
  maybeCombatant,
  playerOf,
  type RollRequest,
  trialModifiers,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import { Dices, Hourglass, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { order } from '../../battle/store.ts';
import { isOwn } from '../../battle/tools/situation.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Face } from '../../icons/Face.tsx';
import { useKey } from '../../ui/index.ts';
import { bonusOf } from '../aim/odds.ts';
import { SpendInspiration } from '../bar/Inspiration.tsx';
import { CommandButton, CommandIcon } from '../CommandButton.tsx';
import { Claims } from './Claims.tsx';

interface RequestProps {
  situation: Situation;
  request: RollRequest;
}

function Awaited({ situation, request, who }: RequestProps & { who: Combatant }): ReactElement {
  const { world, seat } = situation;
  const isMine = isOwn(world.state, seat, who.id);
  const [using, setUsing] = useState<Id[]>([]);
  const command = { do: 'roll-requested', by: who.id, request: request.id, using } as const;
  useKey(isMine ? 'r' : undefined, () => order(command));
  return (
    <>
      {!isMine && (
        <span className="row small soft truncate">
          <Hourglass size={13} className="act" /> {playerOf(world.state, who.id)?.name ?? 'The GM'}
        </span>
      )}
      {controls(seat, who.id) && (
        <CommandButton
          situation={situation}
          look={isMine ? 'go' : 'plain'}
          size={seat.role === 'gm' ? 'small' : 'medium'}
          aria-label={`Roll for ${who.name}`}
          command={command}
        >
          <Dices /> Roll {bonusOf(trialModifiers(who, request, { using }))}
        </CommandButton>
      )}
      {isMine && inspirationOf(who) && (
        <div className="claims">
          <SpendInspiration {...{ situation, who }} />
        </div>
      )}
      {isMine && <Claims claims={claimsFor(who, request.trial)} ticked={using} onChange={setUsing} />}
    </>
  );
}

/** A roll that the GM has asked for: who has made it, and who is awaited. */
export function RequestPanel({ situation, request }: RequestProps): ReactElement {
  const { world, seat } = situation;
  const isMine = request.asked.some(({ creature, result }) => !result && isOwn(world.state, seat, creature));
  return (
    <section
      className={clsx('panel side-panel side-panel-small', isMine && 'panel-urgent')}
      aria-label={describeCall(request)}
    >
      <header>
        <div className="row">
          <h2 className="heading grow">{describeCall(request)}</h2>
          {seat.role === 'gm' && (
            <CommandIcon situation={situation} label="Withdraw" command={{ do: 'withdraw-roll', request: request.id }}>
              <X />
            </CommandIcon>
          )}
        </div>
        {request.reason && <p className="soft">“{request.reason}”</p>}
      </header>
      <ul>
        {request.asked.map(({ creature, result }) => {
          const who = maybeCombatant(world, creature);
          return (
            who && (
              <li key={creature} className="side-row" aria-label={who.name}>
                <Face who={who} size={24} />
                <b className="heading-s grow truncate">{shortName(who)}</b>
                {result ? (
                  <b
                    className={clsx('heading-s', result.success !== undefined && (result.success ? 'safe' : 'problem'))}
                  >
                    {result.total} {result.success !== undefined && (result.success ? 'succeeds' : 'fails')}
                  </b>
                ) : (
                  <Awaited {...{ situation, request, who }} />
                )}
              </li>
            )
          );
        })}
      </ul>
    </section>
  );
}
