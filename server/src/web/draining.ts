import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { PlainError } from '../errors.ts';

/** Returns the way to turn new requests away, and wait a while for those in hand, such as an upload. */
export function drainable(app: FastifyInstance): (milliseconds: number) => Promise<void> {
  const inHand = new Set<Promise<unknown>>();
  let isDraining = false;
  app.addHook('onRequest', async (_, reply) => {
    if (isDraining) throw new PlainError('The server is stopping. Try again soon.', 503);
    const over: Promise<unknown> = Promise.allSettled([once(reply.raw, 'close')]).then(() => inHand.delete(over));
    inHand.add(over);
  });
  return async (milliseconds) => {
    isDraining = true;
    await Promise.race([Promise.all(inHand), setTimeout(milliseconds, undefined, { ref: false })]);
  };
}
