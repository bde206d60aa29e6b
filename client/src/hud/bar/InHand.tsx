import { type Combatant, printedAttack, signed, sparesFor } from '@setpiece/shared';
import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { armsOf } from '../../battle/tools/shots.ts';
import { GameIcon, iconOfItem } from '../../icons/index.ts';

const MOST_SHOWN = 30;

/** The weapon in a hero's hands, and what is left in it. */
export function InHand({ who }: { who: Combatant }): ReactNode {
  const [weapon] = armsOf(who);
  if (!weapon) return undefined;
  const {
    gear: { rounds = 0, jammed },
    item,
  } = weapon;
  const { toHit, damage } = printedAttack(who, weapon);
  const spares = sparesFor(who, weapon);
  const count = Math.min(MOST_SHOWN, item.rounds ?? 0);
  const loaded = Math.ceil((rounds / (item.rounds ?? 1)) * count);
  return (
    <div className="in-hand">
      <div className="row spread">
        <GameIcon name={iconOfItem(item)} size={36} />
        <p className="grow">
          <b className="heading-s two-lines" title={item.name}>
            {item.name}
          </b>
          <span className="small soft">
            {jammed ? (
              'Jammed'
            ) : item.rounds ? (
              <>
                <b>{rounds}</b> / {item.rounds}
                <span className="wordy">{spares === undefined ? ' rounds' : `, ${spares} spare`}</span>
              </>
            ) : (
              <>
                <span className="wordy">{signed(toHit)} to hit, </span>
                {damage}
              </>
            )}
          </span>
        </p>
      </div>
      <span className="rounds" aria-hidden>
        {[...Array(count).keys()].map((index) => (
          <i key={index} className={clsx(index < loaded && 'lit', index === loaded - 1 && 'next')} />
        ))}
      </span>
    </div>
  );
}
