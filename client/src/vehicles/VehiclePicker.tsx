import { type Id, type VehicleBlock, vehicleCatalogue } from '@setpiece/shared';
import { type ReactElement, useState } from 'react';
import type { PanelProps } from '../gm/rail/RailPopover.tsx';
import { CatalogueRow } from '../library/CatalogueRow.tsx';
import { readSearch } from '../library/catalogue.ts';
import { openWorkshop } from '../library/workshop/Workshop.tsx';
import { TextField } from '../ui/index.ts';
import { describeVehicle } from './status.ts';
import { VehicleArt } from './VehicleArt.tsx';
import '../gm/gm.css';

export function VehiclePicker({
  situation,
  close,
  onPick,
}: PanelProps & { onPick(block: VehicleBlock): void }): ReactElement {
  const { world } = situation;
  const [typed, setTyped] = useState('');
  const { finds } = readSearch(typed);
  const copyOf = ({ id }: VehicleBlock): Id | undefined => world.state.copies[id]?.id;
  const found = vehicleCatalogue(world).filter((block) => {
    const { name, domain, category, shape, properties } = block;
    return finds([name, domain, category, shape, ...properties, copyOf(block) ? 'yours' : ''].join(' '));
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
          <CatalogueRow
            key={block.id}
            situation={situation}
            name={block.name}
            copy={copyOf(block)}
            detail={describeVehicle(block)}
            picture={<VehicleArt block={block} size={42} />}
            onPick={() => onPick(block)}
            onEdit={() => {
              close();
              openWorkshop({ is: 'vehicle', block, copy: copyOf(block) });
            }}
          />
        ))}
        {found.length === 0 && <li className="soft">No vehicle matches.</li>}
      </ul>
    </>
  );
}
