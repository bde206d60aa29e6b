import { networkInterfaces } from 'node:os';
import { loadPacks } from '@setpiece/shared';
import { openStorage, type StorageSettings } from './storage/open.ts';
import { Tables } from './table/tables.ts';
import { startPolling, startUpkeep } from './upkeep.ts';
import { Access } from './web/access.ts';
import { buildApp } from './web/app.ts';
import type { Context } from './web/context.ts';
import { drainable } from './web/draining.ts';
import { healthRoutes } from './web/health.ts';
import { checkPort, type Listening, listen } from './web/listen.ts';
import { Metrics } from './web/metrics.ts';
import { networkOrigin } from './web/origin.ts';
import { type SocketSettings, serveSockets } from './web/sockets.ts';
import { serveUnder, subpathOf } from './web/subpath.ts';

const DRAIN_MILLISECONDS = 5000;

export interface Settings extends StorageSettings, SocketSettings {
  /** 0 takes any free port. */
  port: number;
  host: string;
  publicUrl?: string;
  metricsToken?: string;
  /** In megabytes for each campaign. 0 allows any amount. */
  pictureQuota?: number;
}

export interface RunningServer {
  url: string;
  hostLink: string;
  /** Where players on other machines find it, if they can. */
  remoteUrl?: string;
  /** Finishes the requests and commands that have arrived, then lets go of the port and the data. */
  close(): Promise<void>;
}

export const hostLinkAt = (base: string, secret: string): string => `${base}/host/${secret}`;

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { host, port, publicUrl, databaseUrl, pictureQuota } = settings;
  await checkPort(host, port);
  await loadPacks();
  const storage = await openStorage(settings);
  const subpath = subpathOf(publicUrl);
  const tables = new Tables(storage.database);
  let listening: Listening | undefined;
  const context: Context = {
    ...storage,
    tables,
    access: new Access(storage, subpath),
    metrics: new Metrics(),
    publicUrl,
    pictureQuota,
    networkOrigin: () => listening && networkOrigin(listening, networkInterfaces()),
  };
  try {
    const app = await buildApp(context, settings.rateLimit !== 0);
    const drain = drainable(app);
    const sockets = serveSockets(app.server, context, settings);
    healthRoutes(app, context, sockets, settings.metricsToken);
    if (subpath) serveUnder(app.server, subpath);
    await app.ready();
    listening = await listen(app.server, host, port);
    const chores = [startUpkeep(storage, !databaseUrl), startPolling(tables)];
    const url = `http://localhost:${listening.port}`;
    return {
      url,
      hostLink: hostLinkAt(url, storage.installation.hostSecret),
      remoteUrl: publicUrl ?? context.networkOrigin(),
      async close() {
        listening?.close();
        await drain(DRAIN_MILLISECONDS);
        await tables.close();
        await Promise.all([sockets.close(), ...chores.map((stop) => stop())]);
        app.server.closeAllConnections();
        await app.close();
        await storage.database.close();
      },
    };
  } catch (error) {
    await storage.database.close();
    throw error;
  }
}
