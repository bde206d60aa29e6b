import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { PlainError } from '../errors.ts';
import { logger } from '../logger.ts';
import { type RunningServer, startServer } from '../server.ts';
import { leaveNote } from '../storage/lock.ts';
import type { Options } from './options.ts';

const CLOSING_SECONDS = 9;
const HEAP_GROWTH_PERCENT = 40;
const PARENT_CHECK_MILLISECONDS = 100;

function greeting({ hostLink, remoteUrl }: RunningServer, { data, databaseUrl, printLink = true }: Options): string {
  return [
    "Setpiece is ready. Open the host's link, and keep it to yourself:",
    '',
    `  ${printLink ? hostLink : 'Run "setpiece host-link" to see it.'}`,
    '',
    remoteUrl
      ? `Invitation links start with ${remoteUrl}`
      : 'Only this machine can connect. To let players in, set HOST=0.0.0.0, or PUBLIC_URL behind a tunnel.',
    databaseUrl ? `Campaigns are kept in PostgreSQL, and pictures in ${data}` : `Campaigns are kept in ${data}`,
    'Press Ctrl+C to stop.',
  ].join('\n');
}

/** npm passes a signal only to the shell between it and us, which dies of it and would leave us holding the port. */
function stopWithNpm(parent: number, stop: AbortController): void {
  if (!/^(node bin\/setpiece\.js|['"]?setpiece['"]?)$/.test(process.env.npm_lifecycle_script ?? '')) return;
  setInterval(() => {
    if (process.ppid !== parent) stop.abort();
  }, PARENT_CHECK_MILLISECONDS);
}

/** Runs the server until it is told to stop. */
export async function serve(settings: Options): Promise<void> {
  const parent = process.ppid;
  // Left to itself, V8 lets a heap of open tables grow to four times their size between collections.
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  logger.level = settings.logLevel ?? logger.level;
  const server = await startServer(settings);
  // While we hold the embedded database, `setpiece host-link` cannot look there.
  if (!settings.databaseUrl)
    leaveNote(settings.data, server.hostLink.replace(server.url, settings.publicUrl ?? server.url));
  const stop = new AbortController();
  // The listeners stay, because Ctrl+C under npm arrives twice: from the terminal, and passed on by npm.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop.abort());
  stopWithNpm(parent, stop);
  console.log(greeting(server, settings));
  await once(stop.signal, 'abort');
  await Promise.race([server.close(), giveUp()]);
}

async function giveUp(): Promise<never> {
  await setTimeout(CLOSING_SECONDS * 1000);
  throw new PlainError(`Gave up on closing after ${CLOSING_SECONDS} seconds. All that the table was shown is saved.`);
}
