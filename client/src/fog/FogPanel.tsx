import { FEET_PER_SQUARE, type FogMode, fogModeOf } from '@setpiece/shared';
import { Eraser, EyeOff, Lock, Paintbrush, RotateCcw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { order, takeUp } from '../battle/store.ts';
import { IDLE } from '../battle/tools/tool.ts';
import type { PanelProps } from '../gm/rail/RailPopover.tsx';
import { CommandButton } from '../hud/CommandButton.tsx';
import { Button, Segmented } from '../ui/index.ts';
import { BRUSH_WIDTHS, type FogTool, takeUpFogTool, useFogTool } from './tool.ts';

const MODES: { value: FogMode; label: string; meaning: string }[] = [
  { value: 'sight', label: 'By sight', meaning: 'Players see what their heroes can, and remember the ground.' },
  { value: 'hand', label: 'By hand', meaning: 'Players see what you uncover, and whoever stands in it.' },
  { value: 'off', label: 'Off', meaning: 'Players see the whole map, and everyone who is not hidden.' },
];

const WIDTHS = BRUSH_WIDTHS.map((width) => ({ value: String(width), label: `${width * FEET_PER_SQUARE} ft` }));

export function FogPanel({ situation, close }: PanelProps): ReactElement {
  const { scene } = situation;
  const width = useFogTool((inHand) => inHand.width);
  const mode = fogModeOf(scene);
  const toolButton = (tool: FogTool, icon: ReactNode, label: string): ReactElement => (
    <Button
      className="grow"
      onClick={() => {
        close();
        takeUp(IDLE);
        takeUpFogTool(tool);
      }}
    >
      {icon} {label}
    </Button>
  );
  return (
    <>
      <Segmented
        label="Fog"
        value={mode}
        options={MODES}
        onChange={(fog) => order({ do: 'set-fog', scene: scene.id, fog })}
      />
      <p className="soft">{MODES.find(({ value }) => value === mode)?.meaning}</p>
      {mode !== 'off' && (
        <>
          <Segmented
            label="Brush"
            value={String(width)}
            options={WIDTHS}
            onChange={(chosen) => useFogTool.setState({ width: Number(chosen) })}
          />
          <div className="row">
            {toolButton('uncover', <Eraser />, 'Uncover')}
            {toolButton('cover', <Paintbrush />, 'Cover')}
            <CommandButton className="grow" situation={situation} command={{ do: 'reset-fog', scene: scene.id }}>
              <RotateCcw /> Cover all
            </CommandButton>
          </div>
        </>
      )}
      <hr className="divider" />
      <div className="row">
        {toolButton('lock', <Lock />, 'Locked doors')}
        {toolButton('secret', <EyeOff />, 'Secret doors')}
      </div>
    </>
  );
}
