import { type Alteration, type Build, EDITOR_LIMITS, FEET_PER_SQUARE, RATING_RANGE } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { NumberField, Segmented } from '../../ui/index.ts';
import { Swatches } from './Swatches.tsx';
import { GLOW_SWATCHES, WALL_SWATCHES } from './samples.ts';

/** The same controls set a tool and change a selection. */
type OnChange = (change: Alteration) => void;

const HEIGHTS = [
  { value: 'total', label: 'Full' },
  { value: 'three-quarters', label: '¾' },
  { value: 'half', label: 'Half' },
] as const;

export function ArmorField({ av, onChange }: { av: number | undefined; onChange: (av: number) => void }): ReactElement {
  return (
    <NumberField className="palette-number" label="Armor Value" {...RATING_RANGE} value={av} onCommit={onChange} />
  );
}

export function WallControls({ build, onChange }: { build: Partial<Build>; onChange: OnChange }): ReactElement {
  return (
    <>
      <Swatches
        label="Material"
        swatches={WALL_SWATCHES}
        chosen={build.material}
        onChoose={(material) => onChange({ material })}
      />
      <Segmented
        label="Height"
        options={HEIGHTS}
        value={build.cover ?? ''}
        onChange={(cover) => cover && onChange({ cover })}
      />
      <ArmorField av={build.av} onChange={(av) => onChange({ av })} />
    </>
  );
}

interface LightControlsProps {
  colour: string | undefined;
  range: number | undefined;
  onChange: OnChange;
}

export function LightControls({ colour, range, onChange }: LightControlsProps): ReactElement {
  return (
    <>
      <Swatches
        label="Colour"
        swatches={GLOW_SWATCHES}
        chosen={colour}
        onChoose={(chosen) => onChange({ colour: chosen })}
      />
      <NumberField
        className="palette-number"
        label="Range in feet"
        min={FEET_PER_SQUARE}
        max={EDITOR_LIMITS.lightRange * FEET_PER_SQUARE}
        value={range && Math.round(range * FEET_PER_SQUARE)}
        onCommit={(feet) => onChange({ range: feet / FEET_PER_SQUARE })}
      />
    </>
  );
}
