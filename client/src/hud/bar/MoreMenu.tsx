import { capitalized, DIVE, featuresOf, OPPORTUNITY_ATTACK, STANDING_ANSWERS } from '@setpiece/shared';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { order } from '../../battle/store.ts';
import { MenuItem, MenuLabel, MenuSeparator, Submenu } from '../../ui/index.ts';
import { type Acting, type Action, by } from './actions.ts';
import { commonActions, groupsOf } from './menus.ts';

const COSTS: Record<NonNullable<Action['cost']>, string> = {
  action: 'Action',
  bonus: 'Bonus',
  reaction: 'Reaction',
  free: 'Free',
  move: 'Move',
};

export function ActionItems({ actions }: { actions: readonly Action[] }): ReactNode {
  // Two copies of one item give the same line twice, and either will do.
  return [...new Map(actions.map((action) => [action.label, action])).values()].map(
    ({ label, detail, cost, refusal, perform }) => (
      <MenuItem key={label} onSelect={perform} refusal={refusal} hint={cost && COSTS[cost]}>
        {label}
        {detail && !refusal && <small className="menu-refusal">{detail}</small>}
      </MenuItem>
    ),
  );
}

/** Each reaction and optional feature can be asked about, always taken or never taken. */
function StandingAnswers({ acting }: { acting: Acting }): ReactNode {
  const { actor } = acting;
  const optional = featuresOf(actor)
    .map(({ feature }) => feature)
    .filter(({ beforeHit, onFailedSave }) => beforeHit || onFailedSave);
  return [
    { id: DIVE, name: 'Dive for Cover' },
    { id: OPPORTUNITY_ATTACK, name: 'Opportunity attack' },
    ...optional,
  ].map(({ id, name }) => (
    <Fragment key={id}>
      <MenuLabel>{name}</MenuLabel>
      {STANDING_ANSWERS.map((answer) => (
        <MenuItem
          key={answer}
          checked={(actor.now.standing[id] ?? 'ask') === answer}
          onSelect={() => order(by(acting, { do: 'set-standing', offer: id, answer }))}
        >
          {capitalized(answer)}
        </MenuItem>
      ))}
    </Fragment>
  ));
}

export function MoreItems({ acting }: { acting: Acting }): ReactElement {
  return (
    <>
      <ActionItems actions={commonActions(acting)} />
      <MenuSeparator />
      {groupsOf(acting).map(({ label, actions }) => (
        <Submenu key={label} label={label}>
          <ActionItems actions={actions} />
        </Submenu>
      ))}
      <Submenu label="Reactions">
        <StandingAnswers acting={acting} />
      </Submenu>
    </>
  );
}
