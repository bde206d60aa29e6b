import type { Combatant } from '@setpiece/shared';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { healthOf } from '../battle/appearance.ts';

export function HealthBar({ who }: { who: Combatant }): ReactElement {
  return (
    <span className={`health side-${who.now.side}`} aria-hidden>
      <i style={{ width: `${healthOf(who) * 100}%` }} />
    </span>
  );
}

/** A row of slanted cells, of which those that `isLit` picks are filled. */
export function Cells({
  count,
  isLit,
  className,
}: {
  count: number;
  isLit(index: number): boolean;
  className?: string;
}): ReactElement {
  return (
    <span className={clsx('cells', className)} aria-hidden>
      {[...Array(count).keys()].map((index) => (
        <i key={index} className={clsx(isLit(index) && 'lit')} />
      ))}
    </span>
  );
}
