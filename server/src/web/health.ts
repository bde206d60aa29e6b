import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { keptBackups } from '../archive/backups.ts';
import { isDiskFull, PlainError } from '../errors.ts';
import type { Database } from '../storage/database.ts';
import { isSameSecret } from './access.ts';
import type { Context } from './context.ts';
import type { Sockets } from './sockets.ts';

const CHECK_MILLISECONDS = 3000;

function healthOf(database: Database): Promise<'ok' | 'full' | 'down'> {
  const checked = database.check().then(
    () => 'ok' as const,
    (error) => (isDiskFull(error) ? 'full' : 'down'),
  );
  return Promise.race([checked, setTimeout(CHECK_MILLISECONDS, 'down' as const, { ref: false })]);
}

export function healthRoutes(app: FastifyInstance, context: Context, sockets: Sockets, metricsToken?: string): void {
  const { data, database, metrics, tables } = context;
  const { count, hasRedis } = sockets;

  // A server without Redis plays on, so a proxy should go on using it.
  app.get('/healthz', async (_, reply) => {
    const health = await healthOf(database);
    const ok = health === 'ok';
    return reply.status(ok ? 200 : 503).send({ ok, database: health, redis: hasRedis && (hasRedis() ? 'ok' : 'down') });
  });

  if (!metricsToken) return;
  metrics.watchProcess();
  metrics.gauge('setpiece_connections', 'Sockets with a seat', count);
  metrics.gauge('setpiece_tables', 'Campaigns in memory', () => tables.size);
  metrics.gauge('setpiece_database_up', '1 while it can save', async () => Number((await healthOf(database)) === 'ok'));
  if (hasRedis) metrics.gauge('setpiece_redis_up', '1 while it is connected', () => Number(hasRedis()));
  metrics.gauge('setpiece_last_backup_timestamp_seconds', 'The latest backup in the data folder, or 0', async () => {
    const [latest] = await keptBackups(data);
    return (latest?.at.getTime() ?? 0) / 1000;
  });

  app.get('/metrics', async ({ headers }, reply) => {
    if (!isSameSecret(headers.authorization ?? '', `Bearer ${metricsToken}`))
      throw new PlainError('Send METRICS_TOKEN as a bearer token.', 401);
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}
