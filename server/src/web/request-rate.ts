import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import { HOSTING_LIMITS } from '@setpiece/shared';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PlainError } from '../errors.ts';
import { findInvitation, findSeatKey } from '../storage/keys.ts';
import type { Context } from './context.ts';
import { isWrite } from './origin.ts';

/** The page and its files are left out: whoever asks for them has yet to show who they are. */
const COUNTED = /^\/(api|host|seat)\//;

const { reads, writes, strangers, seconds } = HOSTING_LIMITS.requests;
const STRANGER = 'stranger';

/**
 * Whose allowance a request comes out of. Behind a proxy everybody has one address, so that counts only for those
 * who show neither a seat nor a link that works, and whose requests would be refused anyway.
 */
async function askerOf({ access, database }: Context, request: FastifyRequest): Promise<string> {
  const { headers, ip, params } = request;
  const { campaign, secret } = params as { campaign?: string; secret?: string };
  if (access.isHost(headers) || (secret && access.isHostSecret(secret))) return 'host';
  const seat = campaign && (await access.seatOf(headers, campaign));
  if (seat) return `seat ${campaign} ${seat}`;
  const isLink = secret && ((await findInvitation(database.sql, secret)) || (await findSeatKey(database.sql, secret)));
  // A connection that has closed has no address.
  return `${isLink ? `link ${secret}` : STRANGER} ${normalizeIP(ip ?? '')}`;
}

export async function limitRequests(app: FastifyInstance, context: Context): Promise<void> {
  await app.register(rateLimit, { global: false });
  const limit = app.rateLimit({
    timeWindow: seconds * 1000,
    keyGenerator: async (request) => `${await askerOf(context, request)} ${isWrite(request)}`,
    max: (request, key) => (key.startsWith(STRANGER) ? strangers : isWrite(request) ? writes : reads),
    errorResponseBuilder: (_, { max, after }) =>
      new PlainError(
        `That is too fast: the limit is ${max} such requests in ${seconds} seconds. Try again in ${after}.`,
        429,
      ),
  });
  app.addHook('onRequest', async (request, reply) => {
    if (COUNTED.test(request.routeOptions.url ?? '')) await limit.call(app, request, reply);
  });
}
