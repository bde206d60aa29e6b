import { feetTo, LIMITS, type Stated, statedCover } from '@setpiece/shared';
import { Ruler } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { order } from '../../battle/store.ts';
import type { EditProps } from '../../gm/creature/editing.ts';
import { COVERS } from '../../log/RulingFields.tsx';
import { IconButton, NumberField, orNone, Popover, Segmented, Select, Toggle } from '../../ui/index.ts';
import { CommandButton } from '../CommandButton.tsx';

const ARMOR_VALUES = orNone(
  'Stops everything',
  Array.from({ length: 11 }, (_, av) => ({ value: String(av), label: `AV ${av}` })),
);

function Statement({ situation, who }: EditProps): ReactElement {
  const other = situation.actor === who ? undefined : situation.actor;
  const [isPaired, setPaired] = useState(!!other && !!who.now.statedTo?.[other.id]);
  const against = isPaired ? other : undefined;
  const said = against ? who.now.statedTo?.[against.id] : who.now.stated;
  const feet = against ? feetTo(against, who) : (said?.feet ?? situation.scene.mapless?.feet);
  const { cover = 'none', av } = against ? statedCover(who, against) : (said ?? {});
  const pair = { do: 'state-range', target: who.id, from: against?.id } as const;
  const state = (stated: Stated): unknown => order({ ...pair, ...stated });
  return (
    <div className="stack compact">
      <div className="row spread">
        <NumberField
          label="Feet"
          className="figure"
          value={feet}
          min={0}
          max={LIMITS.rangeInFeet}
          onCommit={(to) => state({ feet: to })}
        />
        {other && (
          <Toggle on={isPaired} onChange={setPaired}>
            Toward {shortName(other)} only
          </Toggle>
        )}
      </div>
      <Segmented label="Cover" value={cover} options={COVERS} onChange={(to) => state({ cover: to, av })} />
      <div className="row spread">
        {cover !== 'none' && (
          <Select
            label="Armor Value"
            hideLabel
            className="grow"
            value={String(av ?? '')}
            options={ARMOR_VALUES}
            onChange={(to) => state({ cover, av: to ? Number(to) : undefined })}
          />
        )}
        {said && (
          <CommandButton situation={situation} command={pair}>
            Reset
          </CommandButton>
        )}
      </div>
    </div>
  );
}

/** The GM's word on where a creature stands: toward the whole other side, or toward the selected creature. */
export function Stating(props: EditProps): ReactElement {
  const label = `Range and cover of ${props.who.name}`;
  return (
    <Popover
      title={label}
      width={290}
      align="end"
      trigger={
        <IconButton label={label} size="small">
          <Ruler />
        </IconButton>
      }
    >
      <Statement {...props} />
    </Popover>
  );
}
