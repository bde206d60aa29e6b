import { DC_RANGE, MOST_UNITS, type Pickings, RAW_MATERIALS } from '@setpiece/shared';
import { SCOURING_DC, siteIn } from '@setpiece/shared/wasteland/living';
import type { ReactElement } from 'react';
import { order } from '../../../battle/store.ts';
import type { Situation } from '../../../battle/tools/tool.ts';
import { CommandButton } from '../../../hud/CommandButton.tsx';
import { NumberField, orNone, Select, Switch, titled } from '../../../ui/index.ts';

const FORAGE = ['meat', 'plants', 'water', 'food'] as const;
/** The middle of 3d10. */
const USUAL_SOURCE = 16;

/** The GM says what this scene has to offer. */
export function Place({ situation }: { situation: Situation }): ReactElement {
  const scene = situation.scene.id;
  const { pickings } = siteIn(situation.world, scene);
  const { tries = 0, searchDc = SCOURING_DC, forage, source, weathered, haven } = pickings;
  const set = (changes: Pickings): unknown => order({ do: 'set-pickings', scene, pickings: changes });
  return (
    <div className="stack compact">
      <div className="row">
        <NumberField
          label="Tries for each hero"
          value={tries}
          min={0}
          max={20}
          onCommit={(value) => set({ tries: value })}
        />
        <NumberField label="Search DC" value={searchDc} {...DC_RANGE} onCommit={(value) => set({ searchDc: value })} />
      </div>
      <CommandButton
        situation={situation}
        size="small"
        command={{ do: 'set-pickings', scene, pickings: { tries: tries || 1 }, afresh: true }}
      >
        Make it an untouched ruin
      </CommandButton>
      <Select
        label="Forage"
        value={forage ?? ''}
        options={orNone('Nothing', titled(FORAGE))}
        onChange={(value) => set({ forage: value || null })}
      />
      <div className="row">
        <Select
          label="Source of salvage"
          value={source?.material ?? ''}
          options={orNone('None', titled(RAW_MATERIALS))}
          onChange={(material) => set({ source: material ? { material, units: source?.units ?? USUAL_SOURCE } : null })}
        />
        {source && (
          <NumberField
            label="Units"
            value={source.units}
            min={1}
            max={MOST_UNITS}
            onCommit={(units) => set({ source: { ...source, units } })}
          />
        )}
      </div>
      <Switch
        label="Weathered"
        hint="Each find has an item condition."
        checked={!!weathered}
        onChange={(on) => set({ weathered: on })}
      />
      <Switch
        label="Haven"
        hint="A long rest here leaves heroes Well-Rested."
        checked={!!haven}
        onChange={(on) => set({ haven: on })}
      />
    </div>
  );
}
