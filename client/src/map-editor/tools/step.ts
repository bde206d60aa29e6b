import type { Point } from '@setpiece/shared';
import { clickAt, type MapInput } from '../../map/stage/pointer.ts';
import { groundTool, penTool, textTool } from './brushes.ts';
import { closing, gapAt } from './gaps.ts';
import { openingTool } from './openings.ts';
import { selectTool } from './select.ts';
import { floorTool, lightTool, propTool } from './stamps.ts';
import { type Bench, type Gesture, IDLE, isClick, type Step, type Tool, type ToolName } from './tool.ts';
import { roomTool, wallTool } from './walls.ts';

const TOOLS: Record<ToolName, Tool> = {
  select: selectTool,
  // It edits nothing, and has a step of its own.
  ruler: (gesture) => ({ gesture }),
  room: roomTool,
  wall: wallTool,
  door: openingTool,
  prop: propTool,
  floor: floorTool,
  ground: groundTool,
  light: lightTool,
  pen: penTool,
  text: textTool,
};

export function step(tool: ToolName, gesture: Gesture, input: MapInput, bench: Bench): Step {
  if (input.is === 'cancel' || (input.is === 'tap' && input.button === 'secondary')) return { gesture: IDLE };
  const gap = tool === 'select' && gesture.is === 'idle' && isClick(input) && gapAt(input.at, bench);
  if (gap) return { gesture, edit: closing([gap], bench) };
  return TOOLS[tool](gesture, input, bench);
}

/** What a click or a release here would do. The map shows this, so a preview cannot differ from its outcome. */
export function foreseen(tool: ToolName, gesture: Gesture, at: Point, bench: Bench): Step {
  const isDragging = ['spanning', 'trailing', 'moving', 'reshaping'].includes(gesture.is);
  return step(tool, gesture, isDragging ? { is: 'drag-end', at } : clickAt(at), bench);
}
