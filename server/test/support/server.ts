import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { type RunningServer, type Settings, startServer } from '../../src/server.ts';
import type { Browser } from './browser.ts';
import { hostAt } from './sample.ts';
import { preparedFolder } from './storage.ts';

export { answerAll, hostAt, openSample, throwGrenade } from './sample.ts';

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

/** A server for one test, which may close it sooner. */
export async function serverFor(settings: Settings) {
  const server = await startServer(settings);
  let closed: Promise<void> | undefined;
  const close = () => {
    closed ??= server.close();
    return closed;
  };
  onTestFinished(close);
  return { ...server, close, host: await hostAt(server.hostLink) };
}
