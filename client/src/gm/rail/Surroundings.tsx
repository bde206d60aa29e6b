import { type Cloud, type CommandOf, inScene, titleOf, VISIBILITIES } from '@setpiece/shared';
import { CloudFog, Sun, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { order, takeUp } from '../../battle/store.ts';
import { CommandIcon } from '../../hud/CommandButton.tsx';
import { describeArea } from '../../hud/describe-area.ts';
import { Button, Figure, Segmented, Toggle, titled } from '../../ui/index.ts';
import type { PanelProps } from './RailPopover.tsx';

/** The scene's conditions, and the lasting areas in it. */
export function Surroundings({ situation, close }: PanelProps): ReactElement {
  const { world, scene } = situation;
  const [radius, setRadius] = useState(15);
  const edit = (changes: Omit<CommandOf<'edit-scene'>, 'do' | 'scene'>): unknown =>
    order({ do: 'edit-scene', scene: scene.id, ...changes });
  function lay(is: Cloud['is']): void {
    close();
    takeUp({
      is: 'choosing',
      choice: {
        label: titleOf(is),
        wants: 'square',
        radius,
        command: (centre) => ({ do: 'lay-cloud', scene: scene.id, is, centre, radius }),
      },
    });
  }
  return (
    <>
      <Segmented
        label="Visibility"
        value={scene.visibility}
        options={titled(VISIBILITIES)}
        onChange={(visibility) => edit({ visibility })}
      />
      <div className="chips">
        <Toggle
          on={scene.haze}
          tooltip="Fog or smoke is what spoils the visibility, so light and night vision do not help"
          onChange={(haze) => edit({ haze })}
        >
          Haze
        </Toggle>
        <Toggle on={scene.underwater} onChange={(underwater) => edit({ underwater })}>
          Underwater
        </Toggle>
      </div>
      <hr className="divider" />
      <div className="row">
        <Figure label="Radius" value={radius} min={0} max={500} onChange={setRadius} />
        <Button className="grow" onClick={() => lay('smoke')}>
          <CloudFog /> Smoke
        </Button>
        <Button className="grow" onClick={() => lay('light')}>
          <Sun /> Light
        </Button>
      </div>
      {inScene(world.state.areas, scene.id).map((area) => (
        <div key={area.id} className="row">
          <b className="heading-s grow truncate">{describeArea(world, area)}</b>
          <CommandIcon
            situation={situation}
            label={`Clear ${describeArea(world, area)}`}
            command={{ do: 'clear-area', area: area.id }}
          >
            <X />
          </CommandIcon>
        </div>
      ))}
    </>
  );
}
