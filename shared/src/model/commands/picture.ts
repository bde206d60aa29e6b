import { z } from 'zod';
import { PictureBox } from '../records/picture.ts';
import { Id } from '../values.ts';
import { order } from './parts.ts';

export const PictureCommand = z.discriminatedUnion('do', [
  order('set-portrait', { target: Id, file: Id.refine((file) => file.length <= 64, 'is not a picture').optional() }),
  /** Lays the picture on the grid anew. All that is in the scene goes with the art. */
  order('regrid', { scene: Id, ...PictureBox.shape }),
]);
export type PictureCommand = z.infer<typeof PictureCommand>;
