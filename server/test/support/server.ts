import { afterAll, beforeAll } from 'vitest';
import { type RunningServer, type Settings, startServer } from '../../src/server.ts';
import type { Browser } from './browser.ts';
import { hostAt } from './sample.ts';
import { preparedFolder } from './storage.ts';

export { hostAt, openSample } from './sample.ts';

/** One server for all the tests of a file. */
export function useServer(settings: Partial<Settings> = {}) {
  const current = {} as RunningServer & { data: string; host: Browser };
  beforeAll(async () => {
    const data = preparedFolder();
    const server = await startServer({ port: 0, host: 'localhost', data, ...settings });
    Object.assign(current, server, { data, host: await hostAt(server.hostLink) });
  });
  afterAll(() => current.close());
  return current;
}
