import { Id } from '@setpiece/shared';
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import type { Server } from 'socket.io';
import { z } from 'zod';
import { reasonOf } from '../errors.ts';
import { logger } from '../logger.ts';
import { newId } from '../random.ts';
import { Hint } from '../table/hints.ts';
import type { Tables } from '../table/tables.ts';

const RETRY_MILLISECONDS = 300;

const Message = z.object({ server: Id, campaign: Id, hint: Hint });

export interface Neighbours {
  isConnected(): boolean;
  leave(): void;
}

/** The adapter drops the promises of its commands, and one that failed unheeded would end the process. */
class ForgivingRedis extends Redis {
  override sendCommand(...parameters: Parameters<Redis['sendCommand']>): unknown {
    parameters[0].promise.catch(() => {});
    return super.sendCommand(...parameters);
  }
}

/** Trades hints with the other servers on this database. Play does not wait for Redis, at the start or later. */
export function joinNeighbours(io: Server, tables: Tables, url: string, installation: string): Neighbours {
  // With no limit on retries, the adapter's subscriptions wait for a Redis that starts after us.
  const options = { maxRetriesPerRequest: null, retryStrategy: () => RETRY_MILLISECONDS };
  const [publisher, subscriber] = [new ForgivingRedis(url, options), new ForgivingRedis(url, options)];
  const clients = [publisher, subscriber];
  const isConnected = (): boolean => clients.every(({ status }) => status === 'ready');
  let hasWarned = false;
  for (const client of clients) {
    client.on('error', (error) => {
      if (!hasWarned) logger.warn({ reason: reasonOf(error) }, 'Cannot reach Redis. Other servers’ moves arrive late.');
      hasWarned = true;
    });
    client.on('ready', () => {
      if (!hasWarned || !isConnected()) return;
      logger.warn('Redis is back');
      hasWarned = false;
    });
  }
  io.adapter(createAdapter(publisher, subscriber, { key: `setpiece-${installation}` }));

  const server = newId();
  tables.on('hint', (campaign, hint) => {
    // Otherwise they would pile up in memory, and be stale when they left.
    if (publisher.status === 'ready') io.serverSideEmit('hint', { server, campaign, hint });
  });
  io.on('hint', (given: unknown) => {
    const message = Message.safeParse(given).data;
    // The next poll makes up for a hint that could not be followed.
    if (message) tables.hear(message.server, message.campaign, message.hint).catch(() => {});
  });
  return {
    isConnected,
    leave() {
      for (const client of clients) client.disconnect();
    },
  };
}
