import { Region } from '@setpiece/shared';
import { DoorClosed, Paintbrush } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect } from 'react';
import { order, useBattle } from '../battle/store.ts';
import { spotAt } from '../battle/tools/spots.ts';
import type { Situation } from '../battle/tools/tool.ts';
import type { MapInput } from '../map/index.ts';
import { MapSheet } from '../map/stage/MapSheet.tsx';
import { Banner, Button, notify } from '../ui/index.ts';
import { type FogTool, isBrush, swept, takeUpFogTool, useFogTool } from './tool.ts';
import './fog.css';

const HINTS: Record<FogTool, [title: string, detail: string]> = {
  uncover: ['Drag to uncover the map', 'Players get it as you let go.'],
  cover: ['Drag to cover the map', 'What the party still sees stays uncovered.'],
  lock: ['Click a door to lock or unlock it', 'Players learn of a lock by trying it.'],
  secret: ['Click a door to hide or reveal it', 'To players a hidden door is wall.'],
};

function brush({ scene }: Situation, tool: FogTool, input: MapInput): void {
  const { at: last, width, stroke } = useFogTool.getState();
  if (!('at' in input)) {
    takeUpFogTool(tool);
    return;
  }
  const { at } = input;
  if (input.is === 'hover' || input.is === 'long-press') {
    useFogTool.setState({ at });
    return;
  }
  const from = input.is === 'drag' || input.is === 'drag-end' ? (last ?? at) : at;
  const painted = new Set([...stroke, ...swept(scene, from, at, width)]);
  const isOver = input.is === 'tap' || input.is === 'drag-end';
  useFogTool.setState({ at, stroke: isOver ? new Set() : painted });
  if (!isOver || painted.size === 0) return;
  const squares = Region.of(scene).with([[...painted]]).runs;
  void order({ do: 'paint-fog', scene: scene.id, squares, explored: tool === 'uncover' });
}

function workDoor(situation: Situation, tool: FogTool, input: MapInput): void {
  const spot = 'at' in input ? spotAt(situation, input.at) : undefined;
  const door = spot?.door;
  if (door !== useBattle.getState().spot?.door) useBattle.setState({ spot: door && spot });
  if (input.is !== 'tap') return;
  if (!door) notify('Click on a door.');
  else
    void order({
      do: 'set-door',
      door: door.id,
      ...(tool === 'lock' ? { locked: !door.locked } : { secret: !door.secret }),
    });
}

function Sheet({ situation, tool }: { situation: Situation; tool: FogTool }): ReactElement {
  const [title, detail] = HINTS[tool];
  return (
    <>
      <MapSheet
        grabs={() => isBrush(tool)}
        onInput={(input) => (isBrush(tool) ? brush : workDoor)(situation, tool, input)}
        onCancel={() => takeUpFogTool()}
      />
      <div className="stack banners fog-notice">
        <Banner icon={isBrush(tool) ? <Paintbrush /> : <DoorClosed />} title={title} detail={detail}>
          <Button onClick={() => takeUpFogTool()}>Done</Button>
        </Banner>
      </div>
    </>
  );
}

/** Takes the pointer while the GM has a brush or a door tool in hand. */
export function FogTools({ situation }: { situation: Situation }): ReactNode {
  const tool = useFogTool((inHand) => inHand.tool);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a stroke means nothing in another scene.
  useEffect(() => () => takeUpFogTool(), [situation.scene.id]);
  return tool && <Sheet situation={situation} tool={tool} />;
}
