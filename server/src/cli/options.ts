import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { HOSTING_LIMITS } from '@setpiece/shared';
import { Option } from 'commander';
import envPaths from 'env-paths';
import { z } from 'zod';
import { PlainError } from '../errors.ts';
import { LOG_LEVELS } from '../logger.ts';
import type { Settings } from '../server.ts';
import { OWN_PATHS, subpathOf } from '../web/subpath.ts';

export interface Options extends Settings {
  logLevel?: (typeof LOG_LEVELS)[number];
  printLink?: boolean;
}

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
  redisUrl: new Option('--redis-url <url>', 'share tables with other servers on that PostgreSQL').env('REDIS_URL'),
  rateLimit: new Option(
    '--rate-limit <number>',
    `messages a second from one seat, ${HOSTING_LIMITS.messagesPerSecond} unless set; 0 for any number, and of requests too`,
  ).env('SETPIECE_RATE_LIMIT'),
  pictureQuota: new Option(
    '--picture-quota <megabytes>',
    `room for each campaign’s pictures, ${HOSTING_LIMITS.pictureMegabytes} unless set; 0 for any amount`,
  ).env('SETPIECE_PICTURE_QUOTA'),
  metricsToken: new Option('--metrics-token <secret>', 'serve /metrics to the bearer of this').env('METRICS_TOKEN'),
  logLevel: new Option('--log-level <level>', 'error, warn (the default) or info').env('SETPIECE_LOG_LEVEL'),
  printLink: new Option('--print-link <yes|no>', 'no keeps the host’s link out of the output').env(
    'SETPIECE_PRINT_LINK',
  ),
} satisfies Record<keyof Options, Option>;

const PORT = 'must be a whole number from 0 to 65535';

const Whole = z
  .string()
  .regex(/^\d{1,9}$/, 'must be a whole number')
  .transform(Number);

/** No fault quotes its value, which may hold a password. */
const Given: z.ZodType<Options> = z
  .object({
    port: z.string().regex(/^\d+$/, PORT).transform(Number).pipe(z.number(PORT).max(65_535, PORT)),
    host: z.string().transform((host) => host.replace(/^\[(.*)\]$/, '$1')),
    publicUrl: z
      .url({ protocol: /^https?$/, error: 'must be a web address, such as https://table.example.org' })
      .transform((url) => new URL(url))
      .refine(
        (url) => url.href === url.origin + url.pathname && /^(\/[\w.~-]+)*\/?$/.test(url.pathname),
        'must have a plain path or none, as in https://example.org/games',
      )
      .refine(
        (url) => !OWN_PATHS.includes(url.pathname.split('/')[1] ?? ''),
        `must not have a path that starts as one of Setpiece's own do (${OWN_PATHS.join(', ')})`,
      )
      .transform((url) => url.origin + subpathOf(url.href))
      .optional(),
    // A shell leaves the tilde in `--data=~/games`.
    data: z.string().transform((folder) => resolve(folder.replace(/^~(?=$|[\\/])/, homedir))),
    databaseUrl: z
      .url({ protocol: /^postgres(ql)?$/, error: 'must look like postgres://user:password@host:5432/database' })
      .optional(),
    redisUrl: z.url({ protocol: /^rediss?$/, error: 'must look like redis://host:6379' }).optional(),
    rateLimit: Whole.optional(),
    pictureQuota: Whole.optional(),
    metricsToken: z.string().optional(),
    logLevel: z.enum(LOG_LEVELS, 'must be error, warn or info').optional(),
    printLink: z.stringbool('must be yes or no').optional(),
  })
  .refine(({ redisUrl, databaseUrl }) => !redisUrl || databaseUrl, {
    path: ['redisUrl'],
    error: 'needs --database-url too: servers cannot share the embedded database',
  });

/** An empty value counts as none, as Compose files and service managers expect. */
export function settingsFrom(values: Record<string, string>): Options {
  const given = Object.entries(values).filter(([, value]) => value.trim() !== '');
  const parsed = Given.safeParse({
    ...DEFAULTS,
    ...Object.fromEntries(given.map(([key, value]) => [key, value.trim()])),
  });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const option = OPTIONS[issue?.path[0] as keyof Options];
  throw new PlainError(`${option.long} (or ${option.envVar}) ${issue?.message}.`);
}
