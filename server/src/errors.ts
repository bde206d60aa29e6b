import { DrizzleQueryError } from 'drizzle-orm';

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
function withoutQuery(error: unknown): unknown {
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

export function report(what: string, error: unknown): void {
  const cause = withoutQuery(error);
  console.error(`${what}: ${cause instanceof Error ? cause.stack : String(cause)}`);
}
