import {
  type Blueprint,
  type Build,
  buildOf,
  type DoorState,
  type Floor,
  type Ground,
  type LayoutEdit,
  type Picked,
  type Pieces,
  type Point,
  type PropKind,
  type Scene,
} from '@setpiece/shared';
import { COLOURS } from '../../map/canvas/pen.ts';
import type { MapInput } from '../../map/stage/pointer.ts';

export type ToolName =
  'select' | 'ruler' | 'room' | 'wall' | 'door' | 'prop' | 'floor' | 'ground' | 'light' | 'pen' | 'text';

/** What the palettes are set to. */
export interface Kit {
  build: Build;
  roomFloor: Floor['kind'] | 'none';
  opening: DoorState | 'secret' | 'glass' | 'bulletproof-glass';
  doorAv: number;
  prop: PropKind;
  facing: number;
  floor: Floor['kind'];
  ground: Ground;
  spread: 'brush' | 'rectangle';
  /** In squares. */
  range: number;
  glow: string;
  ink: string;
}

export const FIRST_KIT: Kit = {
  build: buildOf('concrete'),
  roomFloor: 'concrete',
  opening: 'closed',
  doorAv: 2,
  prop: 'crate',
  facing: 0,
  floor: 'timber',
  ground: 'difficult',
  spread: 'brush',
  range: 6,
  glow: COLOURS.lamp,
  ink: COLOURS.text,
};

/** What the pointer is in the middle of. */
export type Gesture =
  | { is: 'idle' }
  | { is: 'chain'; corners: Point[] }
  | { is: 'spanning'; from: Point }
  | { is: 'trailing'; points: Point[] }
  | { is: 'moving'; from: Point; picked: Picked }
  | { is: 'reshaping'; corner: Point; picked: Picked }
  | { is: 'pasting'; pieces: Pieces }
  | { is: 'writing'; at: Point };

export const IDLE: Gesture = { is: 'idle' };

/** All that a tool may know. */
export interface Bench {
  scene: Scene;
  blueprint: Blueprint;
  picked: Picked;
  kit: Kit;
  /** The grid is set aside. Walls still weld. */
  free: boolean;
  /** How near, in squares, the pointer has to be to something to be on it. */
  reach: number;
}

/** A tool's answer to one input: its next state, and at most one edit. */
export interface Step {
  gesture: Gesture;
  edit?: LayoutEdit;
  pick?: Picked;
}

export type Tool = (gesture: Gesture, input: MapInput, bench: Bench) => Step;

export const adding = ({ scene }: Bench, pieces: Partial<Pieces>): LayoutEdit => ({
  do: 'add-pieces',
  scene: scene.id,
  pieces,
});

export const picking = (
  { scene, blueprint }: Bench,
  picked: Picked,
): { scene: string; revision: number; picked: Picked } => ({
  scene: scene.id,
  revision: blueprint.revision,
  picked,
});

export const hasPicked = ({ picked }: Bench): boolean => Object.keys(picked).length > 0;

export const isClick = (input: MapInput): input is Extract<MapInput, { is: 'tap' }> =>
  input.is === 'tap' && input.button === 'primary';

interface Stamp {
  click?(at: Point, bench: Bench): LayoutEdit | undefined;
  drag(from: Point, to: Point, bench: Bench): LayoutEdit | undefined;
}

/** A tool that makes one edit of a click, or of the two ends of a drag. */
export const stamping =
  ({ click, drag }: Stamp): Tool =>
  (gesture, input, bench) => {
    if (isClick(input)) return { gesture: IDLE, edit: click?.(input.at, bench) };
    if (input.is === 'drag-start') return { gesture: { is: 'spanning', from: input.at } };
    if (input.is !== 'drag-end' || gesture.is !== 'spanning') return { gesture };
    return { gesture: IDLE, edit: drag(gesture.from, input.at, bench) };
  };
