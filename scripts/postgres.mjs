import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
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

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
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
  const server = spawn(join(programs, 'postgres'), ['-D', 'data', '-h', '127.0.0.1', '-p', port, '-k', ''], options);
  const exited = once(server, 'exit');
  await new Promise((resolve, reject) => {
    let said = '';
    server.stderr.on('data', (chunk) => {
      said += chunk;
      if (said.includes('ready to accept connections')) resolve();
    });
    exited.then(() => reject(new Error(`PostgreSQL did not start:\n${said}`)), reject);
  });
  return {
    url: `postgres://setpiece:${password}@127.0.0.1:${port}/postgres`,
    async stop() {
      server.kill('SIGINT');
      await exited;
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
