import { type Combatant, type Feature, featuresOf, mostUses, usesLeft } from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import { order } from '../../battle/store.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { Menu, MenuItem, Pressable } from '../../ui/index.ts';
import { Cells } from '../gauges.tsx';

export const poolsOf = (who: Combatant): Feature[] =>
  featuresOf(who).flatMap(({ feature }) => (feature.isPool && mostUses(who, feature) > 0 ? feature : []));

export function Pips({ who, pool }: { who: Combatant; pool: Feature }): ReactElement {
  const left = usesLeft(who, pool);
  return <Cells className="act pips" count={mostUses(who, pool)} isLit={(index) => index < left} />;
}

/** Genius, Focus and influence dice. The GM's click sets them. */
export function Pools({ situation, who }: { situation: Situation; who: Combatant }): ReactNode {
  return poolsOf(who).map((pool) => {
    const [left, most] = [usesLeft(who, pool), mostUses(who, pool)];
    const chip = (
      <Pressable key={pool.id} className="chip" aria-label={`${pool.name}: ${left} of ${most}`} tooltip={pool.summary}>
        {pool.name} <Pips {...{ who, pool }} /> {left}
      </Pressable>
    );
    if (situation.seat.role !== 'gm') return chip;
    return (
      <Menu key={pool.id} side="top" trigger={chip}>
        {[...Array(most + 1).keys()].map((count) => (
          <MenuItem
            key={count}
            checked={count === left}
            onSelect={() => order({ do: 'set-uses', target: who.id, feature: pool.id, left: count })}
          >
            Set to {count}
          </MenuItem>
        ))}
      </Menu>
    );
  });
}
