import { networkInterfaces } from 'node:os';
import { loadPacks } from '@setpiece/shared';
import { openStorage, type StorageSettings } from './storage/open.ts';
import { Tables } from './table/tables.ts';
import { Access } from './web/access.ts';
import { buildApp } from './web/app.ts';
import type { Context } from './web/context.ts';
import { checkPort, type Listening, listen } from './web/listen.ts';
import { networkOrigin } from './web/origin.ts';
import { serveSockets } from './web/sockets.ts';

export interface Settings extends StorageSettings {
  /** 0 takes any free port. */
  port: number;
  host: string;
  publicUrl?: string;
}

export interface RunningServer {
  url: string;
  hostLink: string;
  /** Where players on other machines find it, if they can. */
  remoteUrl?: string;
  /** Finishes the commands that have arrived, then lets go of the port and the data. */
  close(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { host, port, publicUrl } = settings;
  await checkPort(host, port);
  await loadPacks();
  const storage = await openStorage(settings);
  let listening: Listening | undefined;
  const context: Context = {
    ...storage,
    tables: new Tables(storage.database),
    access: new Access(storage),
    publicUrl,
    networkOrigin: () => listening && networkOrigin(listening, networkInterfaces()),
  };
  try {
    const app = await buildApp(context);
    const dropSockets = serveSockets(app.server, context);
    listening = await listen(app.server, host, port);
    const url = `http://localhost:${listening.port}`;
    return {
      url,
      hostLink: `${url}/host/${storage.installation.hostSecret}`,
      remoteUrl: publicUrl ?? context.networkOrigin(),
      async close() {
        listening?.close();
        await context.tables.close();
        dropSockets();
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
