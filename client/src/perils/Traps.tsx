import { type Device, type GameCommand, inScene, type Square, startsSecret } from '@setpiece/shared';
import { Eye, Flame, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { order, takeUp } from '../battle/store.ts';
import type { PanelProps } from '../gm/rail/RailPopover.tsx';
import { deviceName, namingVictims } from '../hud/actions/devices.ts';
import { CommandIcon } from '../hud/CommandButton.tsx';
import { GameIcon } from '../icons/index.ts';
import { itemsIn } from '../library/catalogue.ts';
import { Button, IconButton, Segmented, Select, Toggle } from '../ui/index.ts';
import { iconOfDevice } from './PerilMark.tsx';
import { Picker, usePicking } from './Picker.tsx';

function DeviceRow({ situation, close, device }: PanelProps & { device: Device }): ReactElement {
  const { id, secret, roundsLeft } = device;
  const isMapless = !!situation.scene.mapless;
  const name = deviceName(device, isMapless);
  function nameVictims(): void {
    close();
    takeUp(namingVictims(device, (caught) => ({ do: 'trigger-device', device: id, caught })));
  }
  return (
    <div className="row">
      <GameIcon name={iconOfDevice(device)} size={20} />
      <b className="heading-s grow truncate">{name}</b>
      {roundsLeft && <span className="small soft">{roundsLeft} to go</span>}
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

interface PlacingProps extends PanelProps {
  command(at: Square, secret: boolean): GameCommand;
  isSecretAtFirst?: boolean;
}

function Placing({ situation, close, command, isSecretAtFirst = true }: PlacingProps): ReactElement {
  const [secret, setSecret] = useState(isSecretAtFirst);
  function place(): void {
    close();
    if (situation.scene.mapless) void order(command([0, 0], secret));
    else
      takeUp({ is: 'choosing', choice: { label: 'Place it', wants: 'square', command: (at) => command(at, secret) } });
  }
  return (
    <div className="row spread">
      <Toggle on={secret} tooltip="Players learn of it only by finding it" onChange={setSecret}>
        Secret
      </Toggle>
      <Button look="go" refusal={situation.refusal(command([0, 0], secret))} onClick={place}>
        Place
      </Button>
    </div>
  );
}

function PlacePeril(props: PanelProps): ReactElement {
  const { world, scene } = props.situation;
  const picking = usePicking(world, 'caltrops');
  const { peril } = picking;
  return (
    <>
      <Picker situation={props.situation} {...picking} />
      {peril && (
        <Placing
          key={peril.id}
          {...props}
          isSecretAtFirst={startsSecret(peril)}
          command={(at, secret) => ({ do: 'place-peril', scene: scene.id, peril: peril.id, at, secret })}
        />
      )}
    </>
  );
}

function PlaceItem(props: PanelProps): ReactElement {
  const { world, scene, refusal } = props.situation;
  const [item, setItem] = useState('blast-mine');
  const placing = { do: 'place-device', scene: scene.id, item, at: [0, 0] } as const;
  const kinds = itemsIn(world).filter(({ id }) => id === item || !refusal({ ...placing, item: id }));
  return (
    <>
      <Select
        label="Device"
        hideLabel
        value={item}
        options={kinds.map((kind) => ({ value: kind.id, label: kind.item.name }))}
        onChange={setItem}
      />
      <Placing {...props} command={(at, secret) => ({ ...placing, at, secret })} />
    </>
  );
}

const PAGES = [
  { value: 'perils', label: 'Traps and hazards' },
  { value: 'items', label: 'Mines and charges' },
];

export function Traps({ situation, close }: PanelProps): ReactElement {
  const [page, setPage] = useState('perils');
  const Place = page === 'perils' ? PlacePeril : PlaceItem;
  const placed = inScene(situation.world.state.devices, situation.scene.id);
  return (
    <>
      <Segmented label="What to place" hideLabel value={page} options={PAGES} onChange={setPage} />
      <Place {...{ situation, close }} />
      {placed.length > 0 && <hr className="divider" />}
      <div className="stack compact editor-page">
        {placed.map((device) => (
          <DeviceRow key={device.id} {...{ situation, close, device }} />
        ))}
      </div>
    </>
  );
}
