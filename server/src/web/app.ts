import cookie from '@fastify/cookie';
import helmet from '@fastify/helmet';
import multipart from '@fastify/multipart';
import staticFiles from '@fastify/static';
import type { Problem } from '@setpiece/shared';
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { diskIsFull, isDiskFull, PlainError, report } from '../errors.ts';
import { logger } from '../logger.ts';
import { CLIENT_FOLDER } from '../paths.ts';
import { archiveRoutes } from './archives.ts';
import { campaignRoutes } from './campaigns.ts';
import type { Context } from './context.ts';
import { CACHE_FOR_GOOD, SECURITY_HEADERS } from './headers.ts';
import { mapRoutes } from './maps.ts';
import { FOREIGN_PAGE, isOwnPage, isWrite } from './origin.ts';
import { pageRoutes } from './pages.ts';
import { limitRequests } from './request-rate.ts';
import { restorePointRoutes } from './restore-points.ts';
import { seatRoutes } from './seats.ts';
import { smallPictureRoutes } from './small-pictures.ts';

const JSON_BYTES = 16_384;

export const ROUTES = [
  pageRoutes,
  campaignRoutes,
  seatRoutes,
  mapRoutes,
  smallPictureRoutes,
  archiveRoutes,
  restorePointRoutes,
];

/** The route's pattern, since its address may hold a secret. */
const routeOf = ({ method, routeOptions }: FastifyRequest): string => `${method} ${routeOptions.url ?? 'unknown'}`;

function answerError(thrown: FastifyError | PlainError, request: FastifyRequest, reply: FastifyReply): void {
  const error = isDiskFull(thrown) ? diskIsFull() : thrown;
  const status = error instanceof PlainError ? error.status : (error.statusCode ?? 500);
  if (status === 500) report('A request failed', error, { route: routeOf(request) });
  const problem: Problem = { error: status === 500 ? 'The server failed. Its terminal says why.' : error.message };
  reply.status(status).header('cache-control', 'no-store').send(problem);
}

export async function buildApp(context: Context, limitsRate: boolean): Promise<FastifyInstance> {
  const app = fastify({ bodyLimit: JSON_BYTES, frameworkErrors: answerError });
  app.setErrorHandler(answerError);
  app.setNotFoundHandler(() => {
    throw new PlainError('There is nothing at this address.', 404);
  });
  await app.register(helmet, SECURITY_HEADERS);
  await app.register(cookie);
  await app.register(multipart);
  await app.register(staticFiles, {
    root: CLIENT_FOLDER,
    index: false,
    preCompressed: true,
    cacheControl: false,
    suppressWarning: true,
  });

  app.addHook('onRequest', async (request, reply) => {
    const { headers, url } = request;
    reply.header('cache-control', url.startsWith('/assets/') ? `public, ${CACHE_FOR_GOOD}` : 'no-store');
    if (isWrite(request) && !isOwnPage(headers, context.publicUrl)) throw new PlainError(FOREIGN_PAGE, 403);
  });
  if (limitsRate) await limitRequests(app, context);
  app.addHook('onResponse', async (request, { statusCode: status, elapsedTime: milliseconds }) => {
    const route = routeOf(request);
    context.metrics.requests.observe({ route, status }, milliseconds / 1000);
    logger.info({ route, status, milliseconds }, 'Request');
  });
  for (const routes of ROUTES) routes(app, context);
  return app;
}
