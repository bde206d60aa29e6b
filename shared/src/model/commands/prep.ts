import { z } from 'zod';
import { MOST_SEATS, NoteText } from '../records/prep.ts';
import { Id, Ids, Name, Point, Square } from '../values.ts';
import { order } from './parts.ts';

export const PrepCommand = z.discriminatedUnion('do', [
  order('pause', { paused: z.boolean() }),

  /** `place` counts from 0. */
  order('reorder-scene', { scene: Id, place: z.int().min(0) }),
  order('duplicate-scene', { scene: Id }),
  order('delete-scene', { scene: Id }),
  /** Without `creatures`, every hero, and every NPC that a seat plays. */
  order('bring-party', { scene: Id, near: Square, creatures: Ids.min(1).optional() }),

  /** With `group`, it replaces that one. */
  order('save-group', { scene: Id, name: Name, creatures: Ids.min(1), group: Id.optional() }),
  order('reveal-group', { scene: Id, group: Id }),
  order('reset-group', { scene: Id, group: Id }),
  order('dissolve-group', { scene: Id, group: Id }),

  order('pin-note', { scene: Id, at: Point, text: NoteText }),
  order('edit-note', { note: Id, at: Point.optional(), text: NoteText.optional() }),
  order('remove-note', { note: Id }),

  /** With `handout`, it replaces that one, and whoever has it keeps it. */
  order('write-handout', { title: Name, text: NoteText.optional(), picture: Id.optional(), handout: Id.optional() }),
  /** `to` is everyone who is to have it from now on, so a shorter list takes it back. */
  order('share-handout', { handout: Id, to: z.union([z.literal('all'), z.array(Id).max(MOST_SEATS)]) }),
  order('discard-handout', { handout: Id }),
]);
export type PrepCommand = z.infer<typeof PrepCommand>;
