import type { ReactElement, ReactNode } from 'react';
import { openAid } from '../../access/store.ts';
import { MenuItem, MenuSeparator, Pressable, Submenu } from '../../ui/index.ts';
import type { Acting, Action, Entry } from './actions.ts';
import { commonActions, groupsOf } from './menus.ts';

export const COSTS: Record<NonNullable<Action['cost']>, string> = {
  action: 'Action',
  bonus: 'Bonus',
  reaction: 'Reaction',
  free: 'Free',
  move: 'Move',
};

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

export function MoreItems({ acting }: { acting: Acting }): ReactElement {
  return (
    <>
      <Entries entries={commonActions(acting)} />
      <MenuSeparator />
      <Entries entries={groupsOf(acting)} />
      <MenuSeparator />
      <MenuItem hint="L" onSelect={() => openAid('surroundings')}>
        Look around
      </MenuItem>
      <MenuItem hint="?" onSelect={() => openAid('keys')}>
        Keys
      </MenuItem>
    </>
  );
}
