// Runs vitest, then Playwright, and says what this machine could not run. With --no-skips that is a failure.
import { findChromium } from './chromium.mjs';
import { findNginx } from './nginx.mjs';
import { findPostgres } from './postgres.mjs';
import { findRedis } from './redis.mjs';
import { run } from './run.mjs';

const chromium = findChromium();
const skipped = [
  !process.env.TEST_DATABASE_URL &&
    !findPostgres() &&
    'the storage tests on PostgreSQL. Install it, or set TEST_DATABASE_URL to a server where they may create databases.',
  !findRedis() && 'the tests of several servers. Install Redis.',
  !findNginx() && 'the browser tests behind a proxy. Install nginx.',
  !chromium && 'the browser tests. Install Chromium, or set CHROMIUM to its path.',
].filter(Boolean);

if (skipped.length > 0 && process.argv.includes('--no-skips')) {
  for (const what of skipped) console.error(`Cannot run ${what}`);
  process.exit(1);
}

run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run']);
if (chromium) run(process.execPath, ['node_modules/@playwright/test/cli.js', 'test']);
for (const what of skipped) console.log(`Skipped ${what}`);
