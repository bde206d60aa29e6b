import { type GameCommand, type Modifier, modeOf, type Odds, ofKind, signed, termsOf } from '@setpiece/shared';
import { ChevronsDown, ChevronsUp, Crosshair, Equal } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { follow, useBattle } from '../../battle/store.ts';
import { attempt } from '../../battle/tools/step.ts';
import type { Situation } from '../../battle/tools/tool.ts';
import { RulingButton } from '../../gm/index.ts';
import { Button, useKey } from '../../ui/index.ts';
import { Cells } from '../gauges.tsx';
import { bonusOf, percentOf } from './odds.ts';

interface HeadProps {
  caption: string;
  title: string;
  odds?: Odds;
  /** What the chance is of; or, without odds, why there is none. */
  outcome: string;
}

export function Head({ caption, title, odds, outcome }: HeadProps): ReactElement {
  return (
    <header className="aim-head">
      <div className="row spread">
        <div className="grow">
          <p className="caps soft truncate">{caption}</p>
          <h2 className="heading-l truncate">{title}</h2>
        </div>
        {odds && <b className="heading-xl act">{percentOf(odds)}</b>}
      </div>
      {odds && <Cells className="act" count={20} isLit={(index) => 20 - index <= Math.round(odds.chance * 20)} />}
      <p className="row spread small">
        <span className="soft">{outcome}</span>
        {odds && <span className="act">Roll {odds.needs} or more</span>}
      </p>
    </header>
  );
}

export function Row({ lead, title, children }: { lead: ReactNode; title: string; children?: ReactNode }): ReactElement {
  return (
    <div className="aim-row">
      <span className="row aim-lead">{lead}</span>
      <p>
        <b>{title}</b>
        <span className="soft">{children}</span>
      </p>
    </div>
  );
}

/** Every modifier of a d20 roll, with its source. */
export function ModifierRows({
  modifiers,
  title = 'To hit',
}: {
  modifiers: readonly Modifier[];
  title?: string;
}): ReactElement {
  const terms = termsOf(modifiers);
  const parts = [
    ...terms.map(({ label, value }) => `${label} ${signed(value)}`),
    ...ofKind(modifiers, 'dice').map(({ source, dice }) => `${source} +${dice}`),
  ];
  const sources = (is: 'advantage' | 'disadvantage'): string =>
    [...new Set(ofKind(modifiers, is).map(({ source }) => source))].join(', ');
  const [helps, hampers, mode] = [sources('advantage'), sources('disadvantage'), modeOf(modifiers)];
  return (
    <>
      <Row lead={bonusOf(modifiers)} title={title}>
        {parts.join(', ')}
      </Row>
      {mode === 'advantage' && (
        <Row lead={<ChevronsUp className="safe" />} title="Advantage">
          {helps}
        </Row>
      )}
      {mode === 'disadvantage' && (
        <Row lead={<ChevronsDown className="problem" />} title="Disadvantage">
          {hampers}
        </Row>
      )}
      {helps && hampers && (
        <Row lead={<Equal />} title="These cancel out">{`Advantage: ${helps}. Disadvantage: ${hampers}.`}</Row>
      )}
    </>
  );
}

interface FootProps {
  situation: Situation;
  aim: { fixed: boolean; refusal?: string; command: GameCommand };
  verb: string;
  damage: string;
  detail?: string;
}

export function Foot({ situation, aim: { fixed, refusal, command }, verb, damage, detail }: FootProps): ReactElement {
  const commit = (): void => follow(attempt(useBattle.getState().tool, situation, command));
  useKey(fixed ? 'Enter' : undefined, commit);
  useKey(fixed ? 'f' : undefined, commit);
  return (
    <div className="aim-end">
      {refusal && <p className="aim-refusal problem">{refusal}</p>}
      <footer className="row aim-foot">
        <p className="grow">
          <b className="heading">{damage}</b> <span className="soft">{detail}</span>
        </p>
        {fixed && 'by' in command && situation.seat.role === 'gm' && <RulingButton />}
        {fixed ? (
          <Button look="go" refusal={refusal} aria-keyshortcuts="F" onClick={commit}>
            <Crosshair size={17} /> {verb}
          </Button>
        ) : (
          <span className="caps soft">Click to aim</span>
        )}
      </footer>
    </div>
  );
}

export function Docked({ children }: { children: ReactNode }): ReactElement {
  return (
    <section aria-label="Preview" className="panel panel-urgent aim-card aim-card-docked">
      {children}
    </section>
  );
}
