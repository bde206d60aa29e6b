import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { z } from 'zod';
import { PlainError } from '../errors.ts';
import type { Settings } from '../server.ts';

const DEFAULTS = { port: '4747', host: 'localhost', data: envPaths('setpiece', { suffix: '' }).data };

const withDefault = (option: Option, value: string): Option => option.default(value, value);

export const OPTIONS = {
  port: withDefault(new Option('--port <number>', 'the port to listen on').env('PORT'), DEFAULTS.port),
  host: withDefault(
    new Option('--host <address>', 'the address to listen on; 0.0.0.0 lets your network in').env('HOST'),
    DEFAULTS.host,
  ),
  publicUrl: new Option('--public-url <url>', 'the base of invitation links, behind a tunnel or proxy').env(
    'PUBLIC_URL',
  ),
  data: withDefault(new Option('--data <folder>', 'where campaigns are kept').env('SETPIECE_DATA'), DEFAULTS.data),
  databaseUrl: new Option('--database-url <url>', 'use PostgreSQL, not the embedded database').env('DATABASE_URL'),
} satisfies Record<keyof Settings, Option>;

const PORT = 'must be a whole number from 0 to 65535';

/** No fault quotes its value, which may hold a password. */
const Given: z.ZodType<Settings> = z.object({
  port: z.string().regex(/^\d+$/, PORT).transform(Number).pipe(z.number(PORT).max(65_535, PORT)),
  host: z.string().transform((host) => host.replace(/^\[(.*)\]$/, '$1')),
  publicUrl: z
    .url({ protocol: /^https?$/, error: 'must be a web address, such as https://table.example.org' })
    .transform((url) => new URL(url))
    .refine((url) => url.href === `${url.origin}/`, 'must have no path, as in https://table.example.org')
    .transform((url) => url.origin)
    .optional(),
  // A shell leaves the tilde in `--data=~/games`.
  data: z.string().transform((folder) => resolve(folder.replace(/^~(?=$|[\\/])/, homedir))),
  databaseUrl: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must look like postgres://user:password@host:5432/database' })
    .optional(),
});

/** An empty value counts as none, as Compose files and service managers expect. */
export function settingsFrom(values: Record<string, string>): Settings {
  const given = Object.entries(values).filter(([, value]) => value.trim() !== '');
  const parsed = Given.safeParse({
    ...DEFAULTS,
    ...Object.fromEntries(given.map(([key, value]) => [key, value.trim()])),
  });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const option = OPTIONS[issue?.path[0] as keyof Settings];
  throw new PlainError(`${option.long} (or ${option.envVar}) ${issue?.message}.`);
}
