import { z } from 'zod';
import { Id, Name, Point, text } from '../values.ts';
import { Creature } from './creature.ts';
import { Sheet } from './sheet.ts';

export const MOST_SEATS = 50;

export const NOTE_LENGTH = 10_000;

export const NoteText = text(NOTE_LENGTH);

/** NPCs that wait together, as they were when the GM saved them, so that the encounter can be reset. For the GM alone. */
export const Group = z.object({
  id: Id,
  scene: Id,
  name: Name,
  members: z.array(z.object({ creature: Creature, sheet: Sheet })),
});
export type Group = z.infer<typeof Group>;

/** Pinned to the map, for the GM alone. */
export const Note = z.object({ id: Id, scene: Id, at: Point, text: NoteText });
export type Note = z.infer<typeof Note>;

export const Handout = z.object({
  id: Id,
  title: Name,
  text: NoteText.optional(),
  /** An uploaded picture's file. */
  picture: Id.optional(),
  /** Who has been given it: everyone, or these seats. A player's view names no seat but their own. */
  to: z.union([z.literal('all'), z.array(Id)]),
});
export type Handout = z.infer<typeof Handout>;
