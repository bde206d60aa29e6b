import {
  Armchair,
  BrickWall,
  DoorOpen,
  Grid2x2,
  Lightbulb,
  type LucideIcon,
  MousePointer2,
  Pencil,
  Ruler,
  SquareDashed,
  Type,
  Waves,
} from 'lucide-react';
import type { ToolName } from './tools/tool.ts';

interface Entry {
  label: string;
  key: string;
  Icon: LucideIcon;
  hint: string;
}

export const TOOLBOX: Record<ToolName, Entry> = {
  select: {
    label: 'Select',
    key: 'V',
    Icon: MousePointer2,
    hint: 'Click a piece, or drag a box around several. Shift-click adds one.',
  },
  ruler: { label: 'Ruler', key: 'M', Icon: Ruler, hint: 'Drag from one square to another.' },
  room: {
    label: 'Room',
    key: 'B',
    Icon: SquareDashed,
    hint: 'Drag from corner to corner. Rooms that touch share a wall.',
  },
  wall: {
    label: 'Wall',
    key: 'W',
    Icon: BrickWall,
    hint: 'Click from corner to corner; right-click or Esc ends the chain. Hold Alt to leave the grid.',
  },
  door: {
    label: 'Doors and windows',
    key: 'D',
    Icon: DoorOpen,
    hint: 'Click a wall, or drag along it for a wider opening.',
  },
  prop: { label: 'Props', key: 'P', Icon: Armchair, hint: 'Click to place, or drag to size.' },
  floor: { label: 'Floor', key: 'F', Icon: Grid2x2, hint: 'Drag over the squares to cover.' },
  ground: {
    label: 'Difficult ground and water',
    key: 'G',
    Icon: Waves,
    hint: 'Drag over squares. Difficult ground costs double, and water must be swum.',
  },
  light: {
    label: 'Lights',
    key: 'L',
    Icon: Lightbulb,
    hint: 'Click to place, or drag out its range. The inner half is bright.',
  },
  pen: {
    label: 'Pen',
    key: 'N',
    Icon: Pencil,
    hint: 'Drag to draw. Players see it once they have explored the place.',
  },
  text: {
    label: 'Text',
    key: 'T',
    Icon: Type,
    hint: 'Click, and type. Players see it once they have explored the place.',
  },
};

export const TOOL_GROUPS: ToolName[][] = [
  ['select', 'ruler'],
  ['room', 'wall', 'door', 'prop', 'floor', 'ground', 'light'],
  ['pen', 'text'],
];
