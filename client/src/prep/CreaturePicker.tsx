import type { Creature, Id } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Likeness } from '../icons/Face.tsx';
import { toggled } from '../ui/index.ts';
import './prep.css';

interface CreaturePickerProps {
  label: string;
  creatures: Creature[];
  chosen: Id[];
  onChange: (chosen: Id[]) => void;
  /** A few words beneath a name. */
  noteOn: (creature: Creature) => string | undefined;
}

export function CreaturePicker({ label, creatures, chosen, onChange, noteOn }: CreaturePickerProps): ReactElement {
  return (
    <fieldset className="creature-picker" aria-label={label}>
      {creatures.map((creature) => {
        const { id, name } = creature;
        return (
          <button
            key={id}
            type="button"
            className="row creature-pick"
            aria-label={name}
            aria-pressed={chosen.includes(id)}
            onClick={() => onChange(toggled(chosen, id))}
          >
            <Likeness creature={creature} size={32} />
            <span className="grow">
              <span className="heading-s truncate">{name}</span>
              <span className="small soft truncate">{noteOn(creature)}</span>
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}
