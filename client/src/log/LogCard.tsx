// biome-ignore-all lint/suspicious/noArrayIndexKey: a card never changes, so its parts never move.
import { type Card, capitalized, type DiceCard, type Phrase, type RollCard, signed } from '@setpiece/shared';
import { clsx } from 'clsx';
import { EyeOff, Hand } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useState } from 'react';
import { ExposeButton } from '../gm/index.ts';
import { hasJustArrived } from './arrivals.ts';
import './cards.css';

export const LogCard = memo(function LogCard({ card }: { card: Card }): ReactElement {
  switch (card.is) {
    case 'line':
      return card.heading ? (
        <h3 className="caps soft log-heading">
          <Words phrase={card.text} />
        </h3>
      ) : (
        <p className="log-line">
          <Words phrase={card.text} /> {card.exposure && <ExposeButton {...card.exposure} />}
        </p>
      );
    case 'roll':
      return <Roll roll={card} />;
    case 'amount':
      return (
        <p className="log-amount">
          <b className="heading-s">{card.headline}</b>{' '}
          <span className="small soft">
            {card.detail} {card.physical && <ByHand />}
          </span>
        </p>
      );
    case 'chat':
      return (
        <p className={clsx(card.whisperTo && 'log-whisper')}>
          <b className={toneOf(card.from)}>
            {card.from.name}
            {card.whisperTo && <span className="soft"> whispers to {card.whisperTo}</span>}:
          </b>{' '}
          <bdi>{card.text}</bdi>
        </p>
      );
    case 'dice':
      return <FreeRoll roll={card} />;
  }
});

const toneOf = ({ role }: DiceCard['from']): string => (role === 'gm' ? 'act' : 'side-heroes');

function Words({ phrase }: { phrase: Phrase }): ReactElement {
  return (
    <span>
      {phrase.map((part, index) =>
        typeof part === 'string' ? (
          part
        ) : (
          <b key={index} className={`side-${part.side}`}>
            {part.name}
          </b>
        ),
      )}
    </span>
  );
}

function ByHand(): ReactElement {
  return (
    <span className="log-by-hand">
      <Hand size={13} /> Physical dice
    </span>
  );
}

function Figure({
  label,
  className,
  children,
}: {
  label: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="log-figure">
      <b className={className}>{children}</b> <small className="small soft">{label}</small>{' '}
    </div>
  );
}

function Dice({ faces, card }: { faces: { face: number; kept: boolean }[]; card: Card }): ReactNode {
  const [isLanding, setLanding] = useState(() => hasJustArrived(card));
  return faces.map(({ face, kept }, index) => (
    <span
      key={index}
      className={clsx('die', !kept && 'die-dropped', isLanding && 'die-landing')}
      onAnimationEnd={() => setLanding(false)}
    >
      {face}
      <span className="visually-hidden">{kept ? ' ' : ' dropped '}</span>
    </span>
  ));
}

function Roll({ roll }: { roll: RollCard }): ReactElement {
  const { title, verdict, mode, faces, kept, terms, total, against, critical, physical, notes } = roll;
  const tone = verdict && (verdict.success ? 'safe' : 'problem');
  const keptAt = faces.indexOf(kept);
  return (
    <div className="log-roll">
      <div className="row spread">
        <p className="heading-s">
          <Words phrase={title} />
        </p>
        {verdict && (
          <span className={clsx('tag', verdict.success && (critical ? 'tag-act' : 'tag-safe'))}>{verdict.text}</span>
        )}
      </div>
      {faces.length > 0 && (
        <div className={clsx('log-sum', faces.length + terms.length > 3 && 'log-sum-long')}>
          <Figure label={mode === 'normal' ? 'd20' : capitalized(mode)}>
            <Dice card={roll} faces={faces.map((face, index) => ({ face, kept: index === keptAt }))} />
          </Figure>
          {terms.map(({ label, value }, index) => (
            <Figure key={index} label={label}>
              {signed(value)}
            </Figure>
          ))}
          <div className="log-result">
            <Figure label="Total" className={tone}>
              = {total}
            </Figure>
            {against && (
              <Figure label={against.label} className="soft">
                vs {against.value}
              </Figure>
            )}
          </div>
        </div>
      )}
      {(notes.length > 0 || physical) && (
        <p className="small soft log-notes">
          {notes.map((note) => `${note}\n`)}
          {physical && <ByHand />}
        </p>
      )}
    </div>
  );
}

function FreeRoll({ roll }: { roll: DiceCard }): ReactElement {
  const { from, notation, label, secret, parts, total } = roll;
  return (
    <div className="log-roll">
      <div className="row spread">
        <p className="heading-s">
          <span className={toneOf(from)}>{from.name}</span> rolls {notation}
        </p>
        {secret && (
          <span className="tag row log-secret">
            <EyeOff size={13} /> Secret
          </span>
        )}
      </div>
      {label && <p className="soft">{label}</p>}
      <div className="log-sum log-sum-long">
        {parts.map(({ text, value, faces }, index) =>
          faces.length > 0 ? (
            <Figure key={index} label={text}>
              {value < 0 ? '−' : index > 0 && '+'}
              <Dice card={roll} faces={faces} />
            </Figure>
          ) : (
            <Figure key={index} label="">
              {signed(value)}
            </Figure>
          ),
        )}
        <div className="log-result">
          <Figure label="Total" className="act">
            = {total}
          </Figure>
        </div>
      </div>
    </div>
  );
}
