import { defineConfig } from 'vitest/config';

/** The limits only end a test that hangs. A new embedded database takes many seconds on a busy machine. */
const project = (name: string, settings = {}) => ({
  test: { name, include: [`${name}/test/**/*.test.ts`], testTimeout: 120_000, hookTimeout: 120_000, ...settings },
});

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      // The rules are pure, so their tests can share one copy of the package.
      project('shared', { isolate: false }),
      project('server', { globalSetup: ['server/test/support/setup.ts'] }),
      project('client'),
    ],
  },
});
