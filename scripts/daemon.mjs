import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts a program and waits until it prints `ready`. Gives the way to end it with a signal. */
export async function startDaemon(program, args, ready, options = {}) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'close');
  await new Promise((resolve, reject) => {
    let said = '';
    const hear = (chunk) => {
      if (!said.includes(ready)) said += chunk;
      if (said.includes(ready)) resolve();
    };
    for (const output of [child.stdout, child.stderr]) output.on('data', hear);
    exited.then(() => reject(new Error(`${program} did not start:\n${said}`)), reject);
  });
  return async (signal) => {
    child.kill(signal);
    await exited;
  };
}
