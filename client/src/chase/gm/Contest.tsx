import type { GroundOption, Handling, Id, Trial } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { orNone, Select, TextField, Toggle } from '../../ui/index.ts';
import { TrialsField } from './fields.tsx';

type Way = Omit<GroundOption, 'id'>;

const ADDS = orNone<NonNullable<Handling['adds']>>('No vehicle modifier', [
  { value: 'str', label: 'Add the vehicle’s Strength' },
  { value: 'dex', label: 'Add the vehicle’s Dexterity' },
  { value: 'con', label: 'Add the vehicle’s Constitution' },
]);

const ATHLETICS: Trial[] = [{ is: 'check', skill: 'athletics' }];

interface ContestProps {
  /** A player's idea, which it then answers. */
  idea?: { creature: Id; text: string };
  /** The roll that it starts from. */
  usual?: Trial[];
  /** The buttons that take what has been written. */
  children(way: Way, clear: () => void): ReactElement;
}

/** A way to Gain Ground, as the GM writes it. */
export function Contest({ idea, usual = ATHLETICS, children }: ContestProps): ReactElement {
  const [way, setWay] = useState<Way>({
    name: idea?.text ?? '',
    owner: idea?.creature,
    attempt: usual,
    against: usual,
  });
  const change = (to: Partial<Way>): void => setWay({ ...way, ...to });
  return (
    <div className="stack compact">
      <TextField label="What they do" maxLength={200} value={way.name} onChange={(name) => change({ name })} />
      <TrialsField label="They roll" trials={way.attempt} onChange={(attempt) => change({ attempt })} />
      {way.against && <TrialsField label="Against" trials={way.against} onChange={(against) => change({ against })} />}
      <Select
        label="Vehicle modifier"
        hideLabel
        value={way.handling?.adds ?? ''}
        options={ADDS}
        onChange={(adds) => change({ handling: adds ? { adds } : undefined })}
      />
      <div className="chips">
        <Toggle on={!way.against} onChange={(on) => change({ against: on ? undefined : way.attempt })}>
          Against the chase DC
        </Toggle>
        <Toggle
          on={way.hampers}
          tooltip="Whoever tries it picks the opponent"
          onChange={(hampers) => change({ hampers })}
        >
          Hampers an opponent
        </Toggle>
      </div>
      {children(way, () => change({ name: '' }))}
    </div>
  );
}
