import { QUIRK_LENGTH } from '@setpiece/shared';
import { Dices } from 'lucide-react';
import type { ReactElement } from 'react';
import { order } from '../../battle/store.ts';
import { CommandIcon } from '../../hud/CommandButton.tsx';
import { PackSlot } from '../../packs/PackSlot.tsx';
import { DraftField } from '../../ui/index.ts';
import type { EditProps } from './editing.ts';

export function MannerTab({ situation, who: actor }: EditProps): ReactElement {
  const { id: target, sheet } = actor;
  return (
    <>
      <div className="row">
        <DraftField
          label="Quirk"
          hideLabel
          className="grow"
          placeholder="A quirk to play it by"
          maxLength={QUIRK_LENGTH}
          value={(sheet.is === 'npc' && sheet.quirk) || ''}
          onCommit={(typed) => order({ do: 'set-quirk', target, quirk: typed.trim() || undefined })}
        />
        <CommandIcon situation={situation} label="Roll a quirk" command={{ do: 'roll-quirk', target }}>
          <Dices />
        </CommandIcon>
      </div>
      <PackSlot name="Npc" situation={{ ...situation, actor }} />
    </>
  );
}
