import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { launch } from './launch.ts';

export interface Server {
  /** `http://localhost:PORT`. The browser also reaches that port at `table.test`, where a page is not secure. */
  url: string;
  hostLink: string;
  /** Ends the process with SIGKILL, as a crash would. */
  kill(): Promise<void>;
  /** Ends the process as the host's Ctrl+C does. */
  stop(): Promise<void>;
  /** Starts it again on the same port and data, killing it first if it still runs. */
  restart(): Promise<void>;
}

const BIN = join(import.meta.dirname, '../../bin/setpiece.js');

/** Each test gets the built server to itself, with no campaigns, and fails if that server reports an error. */
export const test = base.extend<{ server: Server }, { firstStart: string }>({
  // Making a database takes several times as long as copying one.
  firstStart: [
    async ({ browserName }, use) => {
      const data = await mkdtemp(join(tmpdir(), `setpiece-${browserName}-`));
      const running = launch([BIN, '--port', '0', '--data', data]);
      await running.ready();
      await running.stop('SIGTERM');
      await use(data);
      await rm(data, { recursive: true, force: true });
    },
    { scope: 'worker' },
  ],

  server: async ({ browser, firstStart }, use) => {
    const data = await mkdtemp(join(tmpdir(), 'setpiece-e2e-'));
    await cp(firstStart, data, { recursive: true });
    const start = (port: string) => launch([BIN, '--port', port, '--data', data]);
    const errors = new Set<string>();
    let running = start('0');
    const end = async (signal: NodeJS.Signals): Promise<void> => {
      errors.add((await running.stop(signal)).stderr);
    };
    const kill = (): Promise<void> => end('SIGKILL');
    try {
      const hostLink = await running.ready();
      const { origin, port } = new URL(hostLink);
      await use({
        url: origin,
        hostLink,
        kill,
        stop: () => end('SIGINT'),
        async restart() {
          await kill();
          running = start(port);
          await running.ready();
        },
      });
    } finally {
      // Left open, the pages would go on trying to reconnect through every later test.
      if (test.info().status === 'passed') await Promise.all(browser.contexts().map((context) => context.close()));
      await kill();
      await rm(data, { recursive: true, force: true });
    }
    expect([...errors].join(''), "the server's errors").toBe('');
  },
});

export { expect };
