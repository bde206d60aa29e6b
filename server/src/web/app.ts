import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import staticFiles from '@fastify/static';
import type { Problem } from '@setpiece/shared';
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { PlainError, report } from '../errors.ts';
import { CLIENT_FOLDER } from '../paths.ts';
import { campaignRoutes } from './campaigns.ts';
import type { Context } from './context.ts';
import { CACHE_FOR_GOOD, SECURITY_HEADERS } from './headers.ts';
import { mapRoutes } from './maps.ts';
import { FOREIGN_PAGE, isOwnPage } from './origin.ts';
import { pageRoutes } from './pages.ts';
import { seatRoutes } from './seats.ts';

const JSON_BYTES = 16_384;

function answerError(error: FastifyError | PlainError, request: FastifyRequest, reply: FastifyReply): void {
  const status = error instanceof PlainError ? error.status : (error.statusCode ?? 500);
  // The route's pattern, since its address may hold a secret.
  if (status === 500) report(`${request.method} ${request.routeOptions.url} failed`, error);
  const problem: Problem = { error: status === 500 ? 'The server failed. Its terminal says why.' : error.message };
  reply.status(status).header('cache-control', 'no-store').send(problem);
}

export async function buildApp(context: Context): Promise<FastifyInstance> {
  const app = fastify({ bodyLimit: JSON_BYTES, frameworkErrors: answerError });
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(() => {
    throw new PlainError('There is nothing at this address.', 404);
  });
  await app.register(helmet, SECURITY_HEADERS);
  await app.register(cookie);
  await app.register(multipart);
  await app.register(staticFiles, { root: CLIENT_FOLDER, index: false, cacheControl: false, suppressWarning: true });

  app.addHook('onRequest', async ({ method, headers, url }, reply) => {
    reply.header('cache-control', url.startsWith('/assets/') ? `public, ${CACHE_FOR_GOOD}` : 'no-store');
    const isWrite = method !== 'GET' && method !== 'HEAD';
    if (isWrite && !isOwnPage(headers, context.publicUrl)) throw new PlainError(FOREIGN_PAGE, 403);
  });
  for (const routes of [pageRoutes, campaignRoutes, seatRoutes, mapRoutes]) routes(app, context);
  await app.ready();
  return app;
}
