import { type VehicleBlock, vehicleCatalogue, type World } from '@setpiece/shared';
import { type ReactElement, type ReactNode, useState } from 'react';
import { readSearch } from '../library/catalogue.ts';
import { Pressable, TextField } from '../ui/index.ts';
import { describeVehicle } from './status.ts';
import { VehicleArt } from './VehicleArt.tsx';
import '../gm/gm.css';

interface VehiclePickerProps {
  world: World;
  onPick(block: VehicleBlock): void;
  /** Buttons at the end of a row. */
  extras?(block: VehicleBlock): ReactNode;
}

export function VehiclePicker({ world, onPick, extras }: VehiclePickerProps): ReactElement {
  const [typed, setTyped] = useState('');
  const { finds } = readSearch(typed);
  const isOwn = ({ id }: VehicleBlock): boolean => !!world.state.copies[id];
  const found = vehicleCatalogue(world).filter((block) => {
    const { name, domain, category, shape, properties } = block;
    return finds([name, domain, category, shape, ...properties, isOwn(block) ? 'yours' : ''].join(' '));
  });
  return (
    <>
      <TextField
        label="Find a vehicle"
        hideLabel
        placeholder="Find a vehicle: a name, “water” or “military”"
        value={typed}
        onChange={setTyped}
        autoFocus
      />
      <ul className="catalogue">
        {found.map((block) => (
          <li key={block.id} className="row">
            <Pressable className="row grow catalogue-entry" aria-label={block.name} onClick={() => onPick(block)}>
              <VehicleArt block={block} size={42} />
              <span className="grow">
                <b className="heading-s truncate">{block.name}</b>
                <span className="small soft truncate">{describeVehicle(block)}</span>
              </span>
              {isOwn(block) && <span className="tag">Yours</span>}
            </Pressable>
            {extras?.(block)}
          </li>
        ))}
        {found.length === 0 && <li className="soft">No vehicle matches.</li>}
      </ul>
    </>
  );
}
