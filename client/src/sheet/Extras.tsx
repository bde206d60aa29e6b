import {
  BONUS_FIGURES,
  BONUS_ROLLS,
  Bonus,
  bonusTargetName,
  controls,
  describeBonuses,
  type Extra,
  type GameCommand,
  heroSheetOf,
  LIMITS,
  SHEET_LIMITS,
} from '@setpiece/shared';
import { Pencil, Plus, X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { order } from '../battle/store.ts';
import { by } from '../hud/actions/action.ts';
import { CommandButton } from '../hud/CommandButton.tsx';
import { Button, Dialog, DialogActions, Figure, IconButton, Select, Switch, TextField, titled } from '../ui/index.ts';
import { Section, type SheetProps } from './parts.tsx';

const TARGETS = [...BONUS_FIGURES, ...BONUS_ROLLS].map((value) => ({ value, label: bonusTargetName(value) }));
const FIRST: Bonus = { to: 'attacks', gives: 1 };

function BonusFields({ bonus, onChange }: { bonus: Bonus; onChange(bonus?: Bonus): void }): ReactElement {
  const { to, gives } = bonus;
  const change = (changed: { to: Bonus['to']; gives: Bonus['gives'] }): void =>
    onChange(Bonus.safeParse(changed).data ?? Bonus.parse({ ...changed, gives: 1 }));
  return (
    <div className="row sheet-bonus">
      <Select
        label="Applies to"
        hideLabel
        className="grow"
        value={to}
        options={TARGETS}
        onChange={(target) => change({ to: target, gives })}
      />
      {BONUS_ROLLS.some((roll) => roll === to) && (
        <Select
          label="Gives"
          hideLabel
          value={typeof gives === 'number' ? 'bonus' : gives}
          options={titled(['bonus', 'advantage', 'disadvantage'] as const)}
          onChange={(kind) => change({ to, gives: kind === 'bonus' ? 1 : kind })}
        />
      )}
      {typeof gives === 'number' && (
        <Figure
          label="Amount"
          short="By"
          min={-SHEET_LIMITS.bonus}
          max={SHEET_LIMITS.bonus}
          value={gives}
          onChange={(amount) => change({ to, gives: amount })}
        />
      )}
      <IconButton label="Remove the bonus" size="small" onClick={() => onChange()}>
        <X />
      </IconButton>
    </div>
  );
}

type Rewrite = (was?: string, extra?: Extra) => GameCommand;

interface FormProps extends SheetProps {
  start: Extra;
  rewrite: Rewrite;
  onDone(): void;
}

function ExtraForm({ acting, start, rewrite, onDone }: FormProps): ReactElement {
  const [extra, setExtra] = useState(start);
  const { name, summary = '', bonuses } = extra;
  const was = start.name || undefined;
  return (
    <>
      <TextField
        label="Name"
        hint="Rolls show its bonuses under this name."
        maxLength={LIMITS.nameLength}
        value={name}
        onChange={(typed) => setExtra({ ...extra, name: typed })}
      />
      <TextField
        label="What it does"
        maxLength={400}
        value={summary}
        onChange={(typed) => setExtra({ ...extra, summary: typed })}
      />
      <div className="stack compact">
        {[...bonuses.entries()].map(([place, bonus]) => (
          <BonusFields
            key={place}
            bonus={bonus}
            onChange={(changed) =>
              setExtra({ ...extra, bonuses: bonuses.toSpliced(place, 1, ...(changed ? [changed] : [])) })
            }
          />
        ))}
        <Button
          refusal={
            bonuses.length < SHEET_LIMITS.bonuses ? undefined : `It holds ${SHEET_LIMITS.bonuses} bonuses at most.`
          }
          onClick={() => setExtra({ ...extra, bonuses: [...bonuses, FIRST] })}
        >
          <Plus /> Add a bonus
        </Button>
      </div>
      <DialogActions>
        {was && (
          <CommandButton situation={acting} command={rewrite(was)} onDone={onDone}>
            Remove
          </CommandButton>
        )}
        <CommandButton
          situation={acting}
          look="go"
          command={rewrite(was, { ...extra, summary: summary.trim() || undefined })}
          onDone={onDone}
        >
          Save
        </CommandButton>
      </DialogActions>
    </>
  );
}

interface ListProps extends SheetProps {
  title: string;
  noun: string;
  extras?: Extra[];
  /** Missing for a seat that only reads them. */
  rewrite?: Rewrite;
}

function ExtraList({ acting, title, noun, extras = [], rewrite }: ListProps): ReactNode {
  const [draft, setDraft] = useState<Extra>();
  if (!rewrite && extras.length === 0) return undefined;
  const add = rewrite && (
    <Button size="small" onClick={() => setDraft({ name: '', bonuses: [FIRST] })}>
      <Plus /> {noun}
    </Button>
  );
  return (
    <Section title={title} tools={add}>
      <ul>
        {extras.map((extra) => (
          <li key={extra.name} className="row sheet-entry">
            <p className="grow">
              <b className="sheet-name">{extra.name}</b> {extra.off && <span className="tag">Off</span>}
              <span className="small soft">{[describeBonuses(extra), extra.summary].filter(Boolean).join('. ')}</span>
            </p>
            {rewrite && (
              <div className="row sheet-tools">
                <Switch
                  label={`${extra.name} counts`}
                  hideLabel
                  checked={!extra.off}
                  onChange={(on) => order(rewrite(extra.name, { ...extra, off: !on }))}
                />
                <IconButton label={`Edit ${extra.name}`} size="small" onClick={() => setDraft(extra)}>
                  <Pencil />
                </IconButton>
              </div>
            )}
          </li>
        ))}
      </ul>
      <Dialog title={noun} width={520} open={!!draft} onOpenChange={() => setDraft(undefined)}>
        {draft && rewrite && <ExtraForm {...{ acting, rewrite }} start={draft} onDone={() => setDraft(undefined)} />}
      </Dialog>
    </Section>
  );
}

export function Extras({ acting }: SheetProps): ReactElement {
  const { actor, seat } = acting;
  const { extras, adjustments } = heroSheetOf(actor);
  const write: Rewrite = (was, extra) => by(acting, { do: 'write-feature', was, extra });
  const adjust: Rewrite = (was, extra) => ({ do: 'adjust', target: actor.id, was, extra });
  return (
    <>
      <ExtraList
        acting={acting}
        title="Own features"
        noun="Own feature"
        extras={extras}
        rewrite={controls(seat, actor.id) ? write : undefined}
      />
      <ExtraList
        acting={acting}
        title="The GM’s adjustments"
        noun="Adjustment"
        extras={adjustments}
        rewrite={seat.role === 'gm' ? adjust : undefined}
      />
    </>
  );
}
