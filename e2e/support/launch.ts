import { spawn } from 'node:child_process';
import { once } from 'node:events';

interface Ending {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface Launched {
  /** The host's link, once it is printed. Rejects if the process ends first. */
  ready(): Promise<string>;
  ended: Promise<Ending>;
  stop(signal: NodeJS.Signals): Promise<Ending>;
}

/** A developer's own settings must never point a test at their campaigns. */
const NO_SETTINGS = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^(PORT|HOST|(PUBLIC|DATABASE|REDIS)_URL|METRICS_TOKEN|SETPIECE_.*)$/.test(name))
    .map((name) => [name, '']),
);

/** Starts Setpiece as a child of Node with these arguments. */
export function launch(args: string[], env: Record<string, string> = {}): Launched {
  // Playwright forces colour, which Node would warn of wherever NO_COLOR is set.
  const inherited = { ...process.env, FORCE_COLOR: undefined };
  const child = spawn(process.execPath, args, { env: { ...inherited, ...NO_SETTINGS, ...env } });
  const said = { stdout: '', stderr: '' };
  child.stderr.on('data', (chunk) => {
    said.stderr += chunk;
  });
  const link = new Promise<string>((resolve) => {
    child.stdout.on('data', (chunk) => {
      said.stdout += chunk;
      const [printed] = /http:\/\/localhost:\d+\/host\/\w+(?=\s)/.exec(said.stdout) ?? [];
      if (printed) resolve(printed);
    });
  });
  const ended = once(child, 'close').then(([code]) => ({ code, ...said }));
  return {
    ready: () =>
      Promise.race([link, ended.then(({ stderr }) => Promise.reject(new Error(`Setpiece did not start: ${stderr}`)))]),
    ended,
    stop(signal) {
      child.kill(signal);
      return ended;
    },
  };
}
