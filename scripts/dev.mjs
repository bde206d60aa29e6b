// Restarts the server, and rebuilds the client, whenever their sources change. Arguments go to the server.
import { spawn } from 'node:child_process';
import { ROOT } from './run.mjs';

const children = [
  ['scripts/build.mjs', '--watch'],
  ['node_modules/tsx/dist/cli.mjs', 'watch', '--clear-screen=false', 'server/src/main.ts', ...process.argv.slice(2)],
].map((args) => spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }));

function stop() {
  for (const child of children) child.kill();
}
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
for (const child of children) child.on('exit', stop);
