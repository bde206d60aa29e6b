import { type Device, inScene } from '@setpiece/shared';
import { Eye, Flame, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { takeUp } from '../../battle/store.ts';
import { GameIcon, iconOfItem } from '../../icons/index.ts';
import { Button, IconButton, Select } from '../../ui/index.ts';
import { deviceName, namingVictims } from '../bar/gear.ts';
import { CommandIcon } from '../CommandButton.tsx';
import { Toggle } from '../parts.tsx';
import { itemsIn } from './catalogue.ts';
import type { PanelProps } from './RailPopover.tsx';

function DeviceRow({ situation, close, device }: PanelProps & { device: Device }): ReactElement {
  const { id, item, secret } = device;
  const isMapless = !!situation.scene.mapless;
  const name = deviceName(device, isMapless);
  function nameVictims(): void {
    close();
    takeUp(namingVictims(device, (caught) => ({ do: 'trigger-device', device: id, caught })));
  }
  return (
    <div className="row">
      <GameIcon name={iconOfItem(item)} size={20} />
      <b className="heading-s grow truncate">{name}</b>
      {secret && (
        <CommandIcon situation={situation} label={`Reveal ${name}`} command={{ do: 'reveal-device', device: id }}>
          <Eye />
        </CommandIcon>
      )}
      {isMapless ? (
        <IconButton label={`Set off ${name}`} size="small" onClick={nameVictims}>
          <Flame />
        </IconButton>
      ) : (
        <CommandIcon
          situation={situation}
          label={`Set off ${name}`}
          onDone={close}
          command={{ do: 'trigger-device', device: id }}
        >
          <Flame />
        </CommandIcon>
      )}
      <CommandIcon situation={situation} label={`Remove ${name}`} command={{ do: 'remove-device', device: id }}>
        <X />
      </CommandIcon>
    </div>
  );
}

export function Devices({ situation, close }: PanelProps): ReactElement {
  const { world, scene, refusal } = situation;
  const [item, setItem] = useState('blast-mine');
  const [secret, setSecret] = useState(true);
  const placing = { do: 'place-device', scene: scene.id, item, at: [0, 0], secret } as const;
  const kinds = itemsIn(world).filter(({ id }) => id === item || !refusal({ ...placing, item: id }));
  function place(): void {
    close();
    takeUp({ is: 'choosing', choice: { label: 'Place it', wants: 'square', command: (at) => ({ ...placing, at }) } });
  }
  return (
    <>
      <div className="row">
        <Select
          label="Device"
          hideLabel
          className="grow"
          value={item}
          options={kinds.map((kind) => ({ value: kind.id, label: kind.item.name }))}
          onChange={setItem}
        />
        <Toggle on={secret} tooltip="Players learn of it only by finding it" onChange={setSecret}>
          Secret
        </Toggle>
        <Button look="go" refusal={refusal(placing)} onClick={place}>
          Place
        </Button>
      </div>
      {inScene(world.state.devices, scene.id).map((device) => (
        <DeviceRow key={device.id} {...{ situation, close, device }} />
      ))}
    </>
  );
}
