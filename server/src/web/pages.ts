import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { CLIENT_FOLDER } from '../paths.ts';
import { findSeatKey } from '../storage/keys.ts';
import type { Context, WithCampaign, WithSecret } from './context.ts';
import { subpathOf } from './subpath.ts';

/** The client's page, and the links that trade a secret for a cookie and so take it out of the address bar. */
export function pageRoutes(app: FastifyInstance, { access, database, publicUrl }: Context): void {
  const home = `${subpathOf(publicUrl)}/`;
  const wrongLink = `${home}?problem=link`;

  for (const path of ['/', '/join/:secret', '/table/:campaign']) {
    app.get<{ Params: Partial<WithCampaign['Params']> }>(path, async (request, reply) => {
      access.renew(reply, request.params.campaign);
      const page = await readFile(join(CLIENT_FOLDER, 'index.html'), 'utf8');
      // The page's `base` is among these, and the client takes all its addresses from that.
      return reply.type('text/html; charset=utf-8').send(page.replace(/(?<=(?:href|src)=")\.?\//g, home));
    });
  }

  app.get<WithSecret>('/host/:secret', (request, reply) => {
    if (!access.isHostSecret(request.params.secret)) return reply.redirect(wrongLink);
    access.admitHost(reply);
    return reply.redirect(home);
  });

  app.get<WithSecret>('/seat/:secret', async (request, reply) => {
    const key = await findSeatKey(database.sql, request.params.secret);
    if (!key) return reply.redirect(wrongLink);
    access.admitSeat(reply, key);
    return reply.redirect(`${home}table/${key.campaign}`);
  });
}
