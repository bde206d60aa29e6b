import { type CoverGrade, LIMITS, type RollMode, type Ruling } from '@setpiece/shared';
import type { ReactElement } from 'react';
import { Figure, OptionalFigure, Segmented } from '../ui/index.ts';

const BY_THE_RULES = { value: 'rules', label: 'Rules' } as const;

export const COVERS: { value: CoverGrade; label: string }[] = [
  { value: 'none', label: 'None' },
  { value: 'half', label: 'Half' },
  { value: 'three-quarters', label: '¾' },
  { value: 'total', label: 'Total' },
];

const MODES: { value: RollMode; label: string }[] = [
  { value: 'normal', label: 'Normal' },
  { value: 'advantage', label: 'Advantage' },
  { value: 'disadvantage', label: 'Disadvantage' },
];

const MOST_BONUS = 30;

interface RulingFieldsProps {
  ruling: Ruling;
  onChange(ruling: Ruling): void;
  withCover?: boolean;
}

export function RulingFields({ ruling, onChange, withCover = true }: RulingFieldsProps): ReactElement {
  return (
    <>
      {withCover && (
        <Segmented
          label="Cover"
          value={ruling.cover ?? 'rules'}
          options={[BY_THE_RULES, ...COVERS]}
          onChange={(cover) => onChange({ ...ruling, cover: cover === 'rules' ? undefined : cover })}
        />
      )}
      <Segmented
        label="Roll"
        value={ruling.mode ?? 'rules'}
        options={[BY_THE_RULES, ...MODES]}
        onChange={(mode) => onChange({ ...ruling, mode: mode === 'rules' ? undefined : mode })}
      />
      <div className="row spread compact">
        <Figure
          label="Bonus"
          min={-MOST_BONUS}
          max={MOST_BONUS}
          value={ruling.bonus ?? 0}
          onChange={(bonus) => onChange({ ...ruling, bonus })}
        />
        {withCover && (
          <OptionalFigure
            label="Range in feet"
            min={5}
            max={LIMITS.rangeInFeet}
            value={ruling.feet}
            onChange={(feet) => onChange({ ...ruling, feet })}
          />
        )}
      </div>
    </>
  );
}
