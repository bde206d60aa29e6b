import type { ReactElement, ReactNode } from 'react';
import { MenuItem, Pressable, Submenu } from '../../ui/index.ts';
import { type Action, COSTS, type Entry } from './action.ts';

/** Two copies of one item give the same line twice, and the first will do. */
const distinct = <One extends Entry>(entries: readonly One[]): One[] =>
  entries.filter((entry, index) => entries.findIndex(({ label }) => label === entry.label) === index);

function ActionItem({ label, detail, cost, checked, refusal, perform }: Action): ReactElement {
  return (
    <MenuItem onSelect={perform} refusal={refusal} checked={checked} hint={cost && COSTS[cost]}>
      {label}
      {detail && !refusal && <small className="menu-refusal">{detail}</small>}
    </MenuItem>
  );
}

export function Entries({ entries }: { entries: readonly Entry[] }): ReactNode {
  return distinct(entries).map((entry) =>
    'entries' in entry ? (
      <Submenu key={entry.label} label={entry.label}>
        <Entries entries={entry.entries} />
      </Submenu>
    ) : (
      <ActionItem key={entry.label} {...entry} />
    ),
  );
}

export function ActionChips({
  actions,
  className = 'chip',
}: {
  actions: readonly Action[];
  className?: string;
}): ReactNode {
  return distinct(actions).map(({ label, detail, checked, refusal, perform }) => (
    <Pressable
      key={label}
      className={className}
      tooltip={detail}
      aria-pressed={checked}
      refusal={refusal}
      onClick={perform}
    >
      {label}
    </Pressable>
  ));
}
