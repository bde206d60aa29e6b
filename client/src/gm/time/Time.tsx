import {
  ailmentsOf,
  type Combatant,
  describeTime,
  isOn,
  MINUTES_IN_DAY,
  MINUTES_IN_HOUR,
  partyIn,
  timeNow,
} from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { shortName } from '../../battle/appearance.ts';
import { order } from '../../battle/store.ts';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Figure, Select, Toggle } from '../../ui/index.ts';
import type { PanelProps } from '../rail/RailPopover.tsx';
import { Rest } from './Rest.tsx';
import '../../perils/perils.css';

const STEPS = { '1 min': 1, '10 min': 10, '1 hour': MINUTES_IN_HOUR, '1 day': MINUTES_IN_DAY };

const UNITS = Object.entries({ minutes: 1, hours: MINUTES_IN_HOUR, days: MINUTES_IN_DAY }).map(([label, minutes]) => ({
  label,
  value: String(minutes),
}));

function Wants({ party, peril, label }: { party: Combatant[]; peril: string; label: string }): ReactElement {
  return (
    <div className="chips">
      <span className="soft peril-want">{label}</span>
      {party.map((who) => {
        const victim = { scene: who.now.scene, targets: [who.id], peril };
        return (
          <Toggle
            key={who.id}
            aria-label={`${label}: ${who.name}`}
            on={ailmentsOf(who).some(({ id }) => id === peril)}
            onChange={(on) => order(on ? { do: 'expose', ...victim } : { do: 'treat', remedy: 'cure', ...victim })}
          >
            {shortName(who)}
          </Toggle>
        );
      })}
    </div>
  );
}

export function Time({ situation, close }: PanelProps): ReactElement {
  const { world, scene } = situation;
  const [count, setCount] = useState(4);
  const [unit, setUnit] = useState(String(MINUTES_IN_HOUR));
  const party = partyIn(world, scene.id).filter(({ now }) => now.status !== 'dead');
  return (
    <>
      <output className="heading-l">{describeTime(timeNow(world))}</output>
      <div className="row">
        {Object.entries(STEPS).map(([label, minutes]) => (
          <CommandButton
            key={label}
            situation={situation}
            size="small"
            className="grow"
            command={{ do: 'advance-clock', minutes }}
          >
            +{label}
          </CommandButton>
        ))}
      </div>
      <div className="row">
        <Figure label="How much time" short="Or" value={count} min={1} max={366} onChange={setCount} />
        <Select label="Unit of time" hideLabel className="grow" value={unit} options={UNITS} onChange={setUnit} />
        <CommandButton situation={situation} command={{ do: 'advance-clock', minutes: count * Number(unit) }}>
          Pass time
        </CommandButton>
      </div>
      {isOn(world, 'hunger-and-thirst') && (
        <>
          <Wants party={party} peril="hunger" label="No food" />
          <Wants party={party} peril="thirst" label="No water" />
        </>
      )}
      <hr className="divider" />
      <Rest {...{ situation, close }} />
    </>
  );
}
