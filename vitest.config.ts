import { defineConfig } from 'vitest/config';

/** The limits only end a test that hangs. A new embedded database takes many seconds on a busy machine. */
const project = (name: string, globalSetup: string[] = []) => ({
  test: { name, include: [`${name}/test/**/*.test.ts`], globalSetup, testTimeout: 90_000, hookTimeout: 90_000 },
});

export default defineConfig({
  test: { projects: [project('shared'), project('server', ['server/test/support/setup.ts']), project('client')] },
});
