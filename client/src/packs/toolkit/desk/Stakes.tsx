import { DREAD_TERMS, isOn } from '@setpiece/shared';
import { clocksOf, isDecided } from '@setpiece/shared/toolkit/desk';
import type { ReactElement } from 'react';
import { orNone, Select } from '../../../ui/index.ts';
import type { StakesProps } from '../../screens.ts';

const TICKS = { progress: 'Success ticks', danger: 'Failure ticks', racing: 'Each result ticks' };

export function Stakes({ situation: { world }, call, onChange }: StakesProps): ReactElement {
  const clocks = isOn(world, 'clocks') ? clocksOf(world).filter((clock) => !isDecided(clock)) : [];
  return (
    <>
      {clocks.length > 0 && (
        <Select
          label="Clock at stake"
          hideLabel
          value={call.clock ?? ''}
          options={orNone(
            'Ticks no clock',
            clocks.map(({ id, kind, name }) => ({ value: id, label: `${TICKS[kind]} ${name}` })),
          )}
          onChange={(clock) => onChange({ clock: clock || undefined })}
        />
      )}
      {isOn(world, 'dread') && (
        <Select
          label="Dread at stake"
          hideLabel
          value={call.dread ?? ''}
          options={orNone(
            'Brings no dread',
            DREAD_TERMS.map((value) => ({ value, label: `Failure brings ${value} dread` })),
          )}
          onChange={(dread) => onChange({ dread: dread || undefined })}
        />
      )}
    </>
  );
}
