import type { FastifyInstance } from 'fastify';
import { findSeatKey } from '../storage/keys.ts';
import type { Context, WithCampaign, WithSecret } from './context.ts';

const WRONG_LINK = '/?problem=link';

/** The client's page, and the links that trade a secret for a cookie and so take it out of the address bar. */
export function pageRoutes(app: FastifyInstance, { access, database }: Context): void {
  for (const path of ['/', '/join/:secret', '/table/:campaign']) {
    app.get<{ Params: Partial<WithCampaign['Params']> }>(path, (request, reply) => {
      access.renew(reply, request.params.campaign);
      return reply.sendFile('index.html');
    });
  }

  app.get<WithSecret>('/host/:secret', (request, reply) => {
    if (!access.isHostSecret(request.params.secret)) return reply.redirect(WRONG_LINK);
    access.admitHost(reply);
    return reply.redirect('/');
  });

  app.get<WithSecret>('/seat/:secret', async (request, reply) => {
    const key = await findSeatKey(database.sql, request.params.secret);
    if (!key) return reply.redirect(WRONG_LINK);
    access.admitSeat(reply, key);
    return reply.redirect(`/table/${key.campaign}`);
  });
}
