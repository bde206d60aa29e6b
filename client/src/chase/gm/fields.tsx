import {
  CHASE_LIMITS,
  CHASE_SETTING_NAMES,
  CHASE_SETTINGS,
  type ChaseSetting,
  type Combatant,
  DC_RANGE,
  type Id,
  type Trial,
} from '@setpiece/shared';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { ChaseDcs } from '../../gm/rolls/DcsByLevel.tsx';
import { TrialField } from '../../gm/rolls/fields.tsx';
import { Face } from '../../icons/Face.tsx';
import { Figure, IconButton, OptionalFigure, Select, Toggle, toggled } from '../../ui/index.ts';
import './forms.css';

const SETTING_OPTIONS = CHASE_SETTINGS.map((value) => ({ value, label: CHASE_SETTING_NAMES[value] }));

interface TrialsProps {
  label: string;
  trials: Trial[];
  onChange(trials: Trial[]): void;
}

/** A roll, and perhaps a second that may be made in its place. */
export function TrialsField({ label, trials, onChange }: TrialsProps): ReactElement {
  return (
    <>
      {trials.map((trial, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a roll has nothing but its place to go by.
        <div key={place} className="row">
          <span className="soft chase-label">{place === 0 ? label : 'or'}</span>
          <TrialField
            label={place === 0 ? label : `${label}, instead`}
            trial={trial}
            onChange={(to) => onChange(trials.with(place, to))}
          />
          <IconButton
            size="small"
            label={place === 0 ? 'Allow another roll' : 'Take this roll away'}
            refusal={place === 0 && trials.length > 1 ? 'There is another already.' : undefined}
            onClick={() => onChange(place === 0 ? [trial, trial] : trials.toSpliced(place, 1))}
          >
            {place === 0 ? <Plus /> : <X />}
          </IconButton>
        </div>
      ))}
    </>
  );
}

interface WhoProps {
  label: string;
  among: readonly Combatant[];
  chosen: readonly Id[];
  onChange(chosen: Id[]): void;
}

export function WhoField({ label, among, chosen, onChange }: WhoProps): ReactElement {
  return (
    <fieldset className="chase-who">
      <legend className="soft">{label}</legend>
      <div className="chips">
        {among.map((who) => (
          <Toggle key={who.id} on={chosen.includes(who.id)} onChange={() => onChange(toggled(chosen, who.id))}>
            <Face who={who} size={20} /> {who.name}
          </Toggle>
        ))}
      </div>
    </fieldset>
  );
}

export interface Terms {
  setting: ChaseSetting;
  dc: number;
  rounds: number;
  secret: boolean;
  lead?: number;
}

export function TermsFields({
  terms,
  onChange,
}: {
  terms: Terms;
  onChange(change: Partial<Terms>): void;
}): ReactElement {
  return (
    <>
      <div className="row chase-terms">
        <Select
          label="Setting"
          hideLabel
          className="grow"
          value={terms.setting}
          options={SETTING_OPTIONS}
          onChange={(setting) => onChange({ setting })}
        />
        <Figure label="Chase DC" short="DC" value={terms.dc} {...DC_RANGE} onChange={(dc) => onChange({ dc })} />
        <Figure
          label="Round limit"
          value={terms.rounds}
          min={1}
          max={CHASE_LIMITS.rounds}
          onChange={(rounds) => onChange({ rounds })}
        />
        <Toggle
          on={terms.secret}
          tooltip="Players are not told the round limit"
          onChange={(secret) => onChange({ secret })}
        >
          Secret
        </Toggle>
        <OptionalFigure
          label="Difference limit"
          value={terms.lead}
          min={1}
          max={CHASE_LIMITS.lead}
          onChange={(lead) => onChange({ lead })}
        />
      </div>
      <ChaseDcs dc={terms.dc} onPick={(dc) => onChange({ dc })} />
    </>
  );
}
