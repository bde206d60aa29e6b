import { heroSheetOf, SHEET_LIMITS } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { create } from 'zustand';
import { order } from '../battle/store.ts';
import { by } from '../hud/actions/action.ts';
import { Button } from '../ui/index.ts';
import { Section, type SheetProps } from './parts.tsx';

/** What is typed outlives the sheet until the server has it, since an open prompt holds up saving. */
const useDrafts = create<Record<string, string | undefined>>(() => ({}));

export function Notes({ acting }: SheetProps): ReactElement {
  const { actor } = acting;
  const { notes = '' } = heroSheetOf(actor);
  const draft = useDrafts((drafts) => drafts[actor.id]);
  const command = by(acting, { do: 'write-notes', notes: draft?.trim() || undefined });
  async function save(): Promise<void> {
    if (draft === undefined || !(await order(command))) return;
    useDrafts.setState((drafts) => (drafts[actor.id] === draft ? { [actor.id]: undefined } : {}));
  }
  const tools = draft !== undefined && (
    <Button size="small" refusal={acting.refusal(command)} onClick={save}>
      Save the notes
    </Button>
  );
  return (
    <Section title="Notes" tools={tools}>
      <textarea
        className="input sheet-tools sheet-notes"
        aria-label="Notes"
        placeholder="Only this hero’s player and the GM can read these."
        maxLength={SHEET_LIMITS.notesLength}
        value={draft ?? notes}
        onChange={(event) => useDrafts.setState({ [actor.id]: event.target.value })}
        onBlur={save}
      />
      <p className="sheet-printed">{draft ?? notes}</p>
    </Section>
  );
}
