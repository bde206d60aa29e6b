import { execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePort, startDaemon } from './daemon.mjs';
import { findProgram } from './run.mjs';

const DEBIAN = '/usr/lib/postgresql';

/** PostgreSQL refuses to run as root. */
const OWNER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;

/** The folder of PostgreSQL's server programs, which Debian keeps off the PATH. */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => b - a) : [];
  const server = findProgram(
    ['postgres'],
    versions.map((version) => join(DEBIAN, version, 'bin')),
  );
  return server && dirname(realpathSync(server));
}

/** A private server on loopback, in a temporary folder that `stop` removes. */
export async function startPostgres(programs) {
  const folder = mkdtempSync(join(tmpdir(), 'setpiece-postgres-'));
  const password = randomBytes(16).toString('hex');
  writeFileSync(join(folder, 'password'), password, { mode: 0o644 });
  if (OWNER) chownSync(folder, OWNER.uid, OWNER.gid);
  const options = { ...OWNER, cwd: folder, env: { ...process.env, LC_ALL: 'C' }, stdio: ['ignore', 'ignore', 'pipe'] };
  const setup = ['-D', 'data', '-U', 'setpiece', '--pwfile=password', '-A', 'scram-sha-256', '-E', 'UTF8', '--no-sync'];
  execFileSync(join(programs, 'initdb'), setup, options);

  const port = await freePort();
  const args = ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', ''];
  const start = () => startDaemon(join(programs, 'postgres'), args, 'ready to accept connections', options);
  let end = await start();
  return {
    url: `postgres://setpiece:${password}@127.0.0.1:${port}/postgres`,
    /** Every process ends at once, and the next start replays the log. */
    crash: () => end('SIGQUIT'),
    async restart() {
      end = await start();
    },
    async stop() {
      await end('SIGINT');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
