import { type Complication, DC_RANGE, MOST_GROUND_OPTIONS, type Trial } from '@setpiece/shared';
import { X } from 'lucide-react';
import { nanoid } from 'nanoid';
import { type ReactElement, type ReactNode, useState } from 'react';
import { DcsByLevel } from '../../gm/rolls/DcsByLevel.tsx';
import { Button, DialogActions, OptionalFigure, Pressable, Segmented, TextField, titled } from '../../ui/index.ts';
import { Contest } from './Contest.tsx';
import { TrialsField } from './fields.tsx';

const USUAL_TRIALS: Record<Complication['kind'], Trial[]> = {
  hazard: [{ is: 'save', ability: 'dex' }],
  challenge: [{ is: 'check', skill: 'athletics' }],
};

export interface ComplicationFormProps {
  /** What its button says. */
  verb: string;
  /** One to change. Without it, the form starts blank. */
  from?: Complication;
  /** Beside its button. */
  children?: ReactNode;
  /** It answers whether the complication was taken. */
  onWrite(complication: Complication): Promise<boolean>;
}

export function ComplicationForm({ verb, from, children, onWrite }: ComplicationFormProps): ReactElement {
  const [draft, setDraft] = useState<Complication>(
    () =>
      from ?? {
        id: nanoid(),
        name: '',
        kind: 'hazard',
        trials: USUAL_TRIALS.hazard,
        options: [],
      },
  );
  const change = (to: Partial<Complication>): void => setDraft({ ...draft, ...to });
  const { options } = draft;
  return (
    <>
      <div className="chase-sides">
        <div className="stack compact">
          <TextField label="Name" value={draft.name} onChange={(name) => change({ name })} />
          <TextField
            label="What happens"
            maxLength={500}
            value={draft.text ?? ''}
            onChange={(text) => change({ text: text || undefined })}
          />
          <Segmented
            label="Kind"
            value={draft.kind}
            options={titled(['hazard', 'challenge'] as const)}
            onChange={(kind) => change({ kind, trials: USUAL_TRIALS[kind] })}
          />
          <TrialsField label="Heroes roll" trials={draft.trials} onChange={(trials) => change({ trials })} />
          <OptionalFigure label="A DC of its own" value={draft.dc} {...DC_RANGE} onChange={(dc) => change({ dc })} />
          {draft.trials[0] && <DcsByLevel trial={draft.trials[0]} dc={draft.dc} onPick={(dc) => change({ dc })} />}
        </div>
        <div className="card">
          <h3 className="caps soft">Ways to gain ground</h3>
          <div className="chips">
            {options.map(({ id, name }) => (
              <Pressable
                key={id}
                className="chip"
                aria-label={`Remove ${name}`}
                onClick={() => change({ options: options.filter((one) => one.id !== id) })}
              >
                {name} <X size={14} />
              </Pressable>
            ))}
          </div>
          <Contest>
            {(way, clear) => (
              <Button
                refusal={
                  options.length >= MOST_GROUND_OPTIONS
                    ? `There can be ${MOST_GROUND_OPTIONS} at most.`
                    : way.name.trim()
                      ? undefined
                      : 'Say what they do.'
                }
                onClick={() => {
                  change({ options: [...options, { ...way, id: nanoid() }] });
                  clear();
                }}
              >
                Add this way
              </Button>
            )}
          </Contest>
        </div>
      </div>
      <DialogActions>
        {children}
        <Button look="go" refusal={draft.name.trim() ? undefined : 'Give it a name.'} onClick={() => onWrite(draft)}>
          {verb}
        </Button>
      </DialogActions>
    </>
  );
}
