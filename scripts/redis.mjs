import { randomBytes } from 'node:crypto';
import { tmpdir } from 'node:os';
import { freePort, startDaemon } from './daemon.mjs';
import { findProgram } from './run.mjs';

export const findRedis = () => findProgram(['redis-server', 'valkey-server']);

/** A private server on loopback, which writes no file. */
export async function startRedis(program) {
  const [port, password] = [await freePort(), randomBytes(16).toString('hex')];
  const args = ['--bind', '127.0.0.1', '--port', port, '--requirepass', password, '--save', ''];
  const start = () => startDaemon(program, args, 'Ready to accept connections', { cwd: tmpdir() });
  let end = await start();
  return {
    url: `redis://:${password}@127.0.0.1:${port}`,
    crash: () => end('SIGKILL'),
    async restart() {
      end = await start();
    },
    stop: () => end('SIGKILL'),
  };
}
