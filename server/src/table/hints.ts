import { Id, Ping } from '@setpiece/shared';
import { z } from 'zod';

/** What one server tells the others of a table. Any of it may be lost on the way, and nothing stored depends on it. */
export const Hint = z.discriminatedUnion('is', [
  z.object({ is: z.literal('reached'), seq: z.int() }),
  z.object({ is: z.literal('present'), seats: z.array(Id) }),
  z.object({ is: z.literal('pointed'), seat: Id, ping: Ping }),
]);
export type Hint = z.infer<typeof Hint>;
