import { describeFault, type Reply } from '@setpiece/shared';
import type { z } from 'zod';
import { PlainError } from '../errors.ts';
import type { Storage } from '../storage/open.ts';
import type { Tables } from '../table/tables.ts';
import type { Access } from './access.ts';
import type { Metrics } from './metrics.ts';

/** What routes and sockets work with. */
export interface Context extends Storage {
  tables: Tables;
  access: Access;
  metrics: Metrics;
  /** It may have a path, and has no slash at its end. */
  publicUrl?: string;
  pictureQuota?: number;
  /** Where other machines find the server without a proxy, if they can. */
  networkOrigin(): string | undefined;
}

export type WithSecret = { Params: { secret: string } };
export type WithCampaign = { Params: { campaign: string } };

export const faultIn = (error: z.ZodError): string => `That was not accepted (${describeFault(error)}).`;

export function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new PlainError(faultIn(parsed.error));
}

export function requireDone(reply: Reply): void {
  if (reply.is === 'refused') throw new PlainError(reply.reason, 409);
}
