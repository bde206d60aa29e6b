import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startDaemon } from './daemon.mjs';
import { findProgram } from './run.mjs';

export const findNginx = () => findProgram(['nginx'], ['/usr/sbin']);

/** A private nginx in a temporary folder, with `site` as a file in its conf.d would be. Gives the way to stop it. */
export async function startNginx(program, site) {
  const folder = mkdtempSync(join(tmpdir(), 'setpiece-nginx-'));
  // Under root, its workers run as another user.
  chmodSync(folder, 0o755);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path ${use};`);
  const main = `daemon off; pid nginx.pid; error_log stderr notice; events {} http { ${scratch.join(' ')}\n${site}\n}`;
  writeFileSync(join(folder, 'nginx.conf'), main);
  const end = await startDaemon(program, ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'], 'start worker process');
  return async () => {
    await end('SIGTERM');
    rmSync(folder, { recursive: true, force: true });
  };
}
