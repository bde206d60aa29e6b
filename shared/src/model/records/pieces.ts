import { type Id, LIMITS } from '../values.ts';
import type { Doorway, Drawing, Floor, Light, Prop, Wall } from './layout.ts';

export const PIECE_KINDS = ['walls', 'doors', 'props', 'floors', 'lights', 'drawings'] as const;
export type PieceKind = (typeof PIECE_KINDS)[number];

export interface PieceOf {
  walls: Wall;
  doors: Doorway & { id?: Id };
  props: Prop;
  floors: Floor;
  lights: Light;
  drawings: Drawing;
}
export type Piece = PieceOf[PieceKind];
export type Pieces = { [Kind in PieceKind]: PieceOf[Kind][] };

/** The most that one scene holds. A command that names every one of them still fits in one message. */
export const MOST_PIECES: Record<PieceKind, number> = {
  walls: LIMITS.walls,
  doors: 5000,
  props: 5000,
  floors: 5000,
  lights: 2000,
  drawings: 1000,
};

export const EDITOR_LIMITS = {
  difficultSquares: 50_000,
  strokePoints: 50_000,
  /** In squares. */
  lightRange: 100,
  patchesAtOnce: 2000,
  /** As JSON. At three bytes to a character, that still fits in one message. */
  charactersAtOnce: 80_000,
} as const;
