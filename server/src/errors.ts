import { DrizzleQueryError } from 'drizzle-orm';
import { logger } from './logger.ts';

/** An error whose message is one sentence or two for the user. Any other error is ours, and its words stay in the log. */
export class PlainError extends Error {
  /** The HTTP status, should it answer a request. */
  readonly status: number;

  constructor(message: string, status = 400) {
    super(message);
    this.status = status;
  }
}

export const noSuchCampaign = (): PlainError => new PlainError('There is no such campaign on this server.', 404);

/** A failed query's own message quotes its parameters, which may be secrets. */
export function withoutQuery(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? error.cause : error;
}

/** The system's code (`EADDRINUSE`) or the database's (`23505`). */
export function codeOf(error: unknown): string | undefined {
  const cause = withoutQuery(error);
  return cause instanceof Error && 'code' in cause ? String(cause.code) : undefined;
}

export function reasonOf(error: unknown): string {
  const cause = withoutQuery(error);
  const [line] = (cause instanceof Error ? cause.message : String(cause)).split('\n');
  return line || codeOf(error) || 'no reason given';
}

const NO_ROOM = 507;

export const diskIsFull = (what = 'that'): PlainError =>
  new PlainError(
    `The server has no room on its disk for ${what}, so nothing changed. Its host must free some.`,
    NO_ROOM,
  );

export function isDiskFull(error: unknown): boolean {
  if (error instanceof PlainError) return error.status === NO_ROOM;
  return ['ENOSPC', 'EDQUOT', '53100'].includes(codeOf(error) ?? '');
}

export function report(what: string, error: unknown, about: Record<string, string> = {}): void {
  const cause = withoutQuery(error);
  const stack = cause instanceof Error ? cause.stack : undefined;
  logger.error({ ...about, reason: reasonOf(error), code: codeOf(error), stack }, what);
}
