import { FINDS, searchDcIn, siteIn } from '@setpiece/shared/wasteland/living';
import { type ReactElement, useState } from 'react';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { Select } from '../../../ui/index.ts';
import type { Working } from './Trip.tsx';

export function Search({ situation, who }: Working): ReactElement {
  const [wanted, want] = useState('supplies');
  const site = siteIn(situation.world, who.now.scene);
  const options = FINDS.map((find) => ({ value: find.id, label: `${find.name} (DC ${searchDcIn(site, find)})` }));
  return (
    <div className="stack compact">
      <Select
        label="Looking for"
        hint="Investigation, and 10 minutes."
        value={wanted}
        options={options}
        onChange={want}
      />
      <CommandButton situation={situation} look="go" command={{ do: 'scavenge', by: who.id, for: wanted }}>
        Search the place
      </CommandButton>
    </div>
  );
}
