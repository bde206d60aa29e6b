import {
  type Combatant,
  chaseIn,
  counted,
  drivenBy,
  FEET_PER_SQUARE,
  failuresToBreathe,
  featuresOf,
  isFighting,
  isHero,
  isSuffocating,
  isUnderWay,
  type MoveMode,
  maxHpOf,
  movementLeft,
  moverOf,
  speedOf,
} from '@setpiece/shared';
import { clsx } from 'clsx';
import { Heart, IdCard, Square, Triangle, Zap } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Face } from '../../icons/Face.tsx';
import { openSheet } from '../../sheet/index.tsx';
import { Pressable } from '../../ui/index.ts';
import type { Action } from '../actions/action.ts';
import { Cells } from '../gauges.tsx';

const MARKS = { action: Square, bonus: Triangle, reaction: Zap };
const COSTS = [
  ['action', 'Action'],
  ['bonus', 'Bonus'],
  ['reaction', 'Reaction'],
] as const;

/** Filled while it is there to spend. */
export function CostMark({ cost, spent }: { cost: NonNullable<Action['cost']>; spent?: boolean }): ReactNode {
  const Mark = cost === 'free' || cost === 'move' ? undefined : MARKS[cost];
  return Mark && <Mark className="cost-mark" size={11} fill={spent ? 'none' : 'currentColor'} />;
}

const MOST_CELLS = 12;

interface Moving {
  who: Combatant;
  mode?: MoveMode;
}

function Movement({ who, mode }: Moving): ReactElement {
  const { status, deathSaves } = who.now;
  if (status === 'dead') return <p className="problem">Dead</p>;
  if (isSuffocating(who))
    return <p className="problem identity-plight">Suffocating: {counted(failuresToBreathe(who), 'failure')}</p>;
  if (status !== 'up') {
    return (
      <p className="problem identity-plight">
        {status === 'stable' ? 'Stable' : 'Dying'}: {counted(deathSaves.successes, 'success', 'successes')},{' '}
        {counted(deathSaves.failures, 'failure')}
      </p>
    );
  }
  if (!isFighting(who))
    return (
      <p className="soft truncate">
        Not in a fight<span className="wordy">: moves freely</span>
      </p>
    );
  if (who.now.aboard && !drivenBy(who)) return <p className="soft truncate">Rides in {moverOf(who).name}</p>;
  if (isUnderWay(chaseIn(who.world, who.now.scene))) return <p className="soft">On the move</p>;
  const left = movementLeft(who, mode);
  const whole = Math.max(speedOf(moverOf(who)), left, FEET_PER_SQUARE);
  const count = Math.min(MOST_CELLS, Math.ceil(whole / FEET_PER_SQUARE));
  return (
    <p className="row side-heroes">
      <Cells className="grow" count={count} isLit={(index) => index < Math.floor((left / whole) * count)} />
      <b>
        {left} ft<span className="wordy"> left</span>
      </b>
    </p>
  );
}

/** In letters. A longer name takes two smaller lines. */
const FITS_ONE_LINE = 12;

function Name({ who: { name } }: { who: Combatant }): ReactElement {
  return (
    <b className={clsx('heading', name.length > FITS_ONE_LINE ? 'two-lines' : 'truncate')} title={name}>
      {name}
    </b>
  );
}

export function Identity({ who, mode }: Moving): ReactElement {
  const { hp, tempHp, spent } = who.now;
  const reactions = Math.max(1, ...featuresOf(who).map(({ feature }) => feature.reactions ?? 1));
  const inHand = { action: spent.spare ? 2 : 1, bonus: 1, reaction: reactions - (spent.reactions ?? 0) };
  return (
    <div className="row identity">
      <Face who={who} size={50} />
      <div className="grow">
        <p className="row spread identity-head">
          {isHero(who) ? (
            <Pressable
              className="row identity-sheet"
              aria-label="Open the sheet"
              aria-keyshortcuts="C"
              tooltip="Open the sheet (C)"
              onClick={() => openSheet(who.id)}
            >
              <Name who={who} /> <IdCard size={17} className="act" />
            </Pressable>
          ) : (
            <Name who={who} />
          )}
          <span className="row heading-s identity-health">
            <Heart size={14} aria-label="Hit points" />{' '}
            <span>
              {hp}
              {tempHp > 0 && <span className="safe">+{tempHp}</span>} <span className="soft">/ {maxHpOf(who)}</span>
            </span>
          </span>
        </p>
        <div className="identity-movement">
          <Movement who={who} mode={mode} />
        </div>
        <p className="row spread small identity-costs">
          {COSTS.map(([cost, name]) => (
            <span key={cost} className={clsx('row identity-cost', spent[cost] && 'soft')}>
              <CostMark cost={cost} spent={spent[cost]} />{' '}
              <span className="wordy">{spent[cost] ? <s>{name}</s> : name}</span>
              {inHand[cost] > 1 && !spent[cost] && ` ×${inHand[cost]}`}
            </span>
          ))}
        </p>
      </div>
    </div>
  );
}
