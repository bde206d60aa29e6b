import { z } from 'zod';
import { order } from './command-parts.ts';
import { Id } from './values.ts';

export const EditorCommand = z.discriminatedUnion('do', [
  /** Puts back all the cover that has been destroyed. */
  order('mend-scene', { scene: Id }),
]);
export type EditorCommand = z.infer<typeof EditorCommand>;
