import {
  describeSpan,
  LONGEST_JOURNEY,
  TRAVEL,
  TRAVEL_METHODS,
  type TravelMethod,
  travelMinutes,
} from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import { CommandButton } from '../../hud/CommandButton.tsx';
import { Figure, Select, titled } from '../../ui/index.ts';
import type { PanelProps } from '../rail/RailPopover.tsx';

export function Travel({ situation, close }: PanelProps): ReactElement {
  const [method, setMethod] = useState<TravelMethod>('car');
  const [miles, setMiles] = useState(50);
  return (
    <>
      <hr className="divider" />
      <div className="row">
        <Select
          label="Way of travelling"
          hideLabel
          className="grow"
          value={method}
          options={titled(TRAVEL_METHODS)}
          onChange={setMethod}
        />
        <Figure label="Miles" value={miles} min={1} max={LONGEST_JOURNEY} onChange={setMiles} />
      </div>
      <div className="row spread">
        <span className="soft">
          {describeSpan(travelMinutes({ method, miles }))} · price level {TRAVEL[method].price}
        </span>
        <CommandButton situation={situation} onDone={close} command={{ do: 'travel', method, miles }}>
          Travel
        </CommandButton>
      </div>
    </>
  );
}
