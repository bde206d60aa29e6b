import { explainMode, idOf, type Modifier, ofKind, signed, type Term, termsOf } from '@setpiece/shared';
import type { ReactElement, ReactNode } from 'react';
import type { Acting, Action } from '../hud/actions/action.ts';
import { Pressable } from '../ui/index.ts';

/** The hero whose sheet it is stands as the actor. */
export interface SheetProps {
  acting: Acting;
}

export const describeTerms = (terms: readonly Term[]): string =>
  terms.map(({ label, value }) => `${label}\u00a0${signed(value)}`).join(', ');

/** "Dexterity +3, Proficiency +2. Advantage: Alert." */
export const describeSum = (modifiers: readonly Modifier[]): string =>
  [
    [
      describeTerms(termsOf(modifiers)),
      ...ofKind(modifiers, 'dice').map(({ source, dice }) => `${source} +${dice}`),
    ].join(', '),
    ...explainMode(modifiers),
    ...ofKind(modifiers, 'fail').map(({ source }) => `Fails: ${source}.`),
  ].join(' · ');

export function Section({
  title,
  tools,
  children,
}: {
  title: string;
  tools?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section className="sheet-section" aria-label={title} id={`sheet-${idOf(title)}`}>
      <header className="row">
        <h3 className="caps act grow">{title}</h3>
        <div className="row sheet-tools">{tools}</div>
      </header>
      {children}
    </section>
  );
}

interface LineProps {
  name: string;
  figure: ReactNode;
  sum: string;
  /** What a click does, if it rolls. */
  action?: Action;
  className?: string;
}

/** A number, with what it is and how it adds up. */
export function Line({ name, figure, sum, action, className = 'sheet-line' }: LineProps): ReactElement {
  const inner = (
    <>
      <b className="sheet-figure">{figure}</b> <b className="sheet-name">{name}</b>{' '}
      <span className="small soft">{sum}</span>
    </>
  );
  return action ? (
    <Pressable className={className} refusal={action.refusal} onClick={action.perform}>
      {inner}
    </Pressable>
  ) : (
    <p className={className}>{inner}</p>
  );
}
