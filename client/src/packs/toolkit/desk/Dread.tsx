import { DREAD_TERMS, type DreadTerm, describeSpan } from '@setpiece/shared';
import { DREAD, dreadOf } from '@setpiece/shared/toolkit/desk';
import { type ReactElement, useState } from 'react';
import type { EditProps } from '../../../gm/creature/editing.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { orNone, Select, titled } from '../../../ui/index.ts';

export function Dread({ situation, who }: EditProps): ReactElement {
  const [{ term, row }, setChoice] = useState<{ term: DreadTerm; row: string }>({ term: 'short-term', row: '' });
  const rows = DREAD[term].map(([face, { name }]) => ({ value: String(face), label: name }));
  return (
    <>
      <div className="row">
        <Select
          label="Kind of dread"
          hideLabel
          value={term}
          options={titled(DREAD_TERMS)}
          onChange={(to) => setChoice({ term: to, row: '' })}
        />
        <Select
          label="Effect of dread"
          hideLabel
          className="grow"
          value={row}
          options={orNone('Roll the dread', rows)}
          onChange={(to) => setChoice({ term, row: to })}
        />
        <CommandButton
          situation={situation}
          aria-label="Inflict dread"
          command={{ do: 'inflict-dread', target: who.id, term, roll: Number(row) || undefined }}
        >
          Inflict
        </CommandButton>
      </div>
      {dreadOf(who).map(({ feature: { id, name }, minutes }) => (
        <div key={id} className="row">
          <span className="grow">
            {name} <span className="soft">{minutes ? `${describeSpan(minutes)} left` : 'until cured'}</span>
          </span>
          <CommandButton
            situation={situation}
            size="small"
            aria-label={`Cure ${name}`}
            command={{ do: 'cure-dread', target: who.id, feature: id }}
          >
            Cure
          </CommandButton>
        </div>
      ))}
    </>
  );
}
