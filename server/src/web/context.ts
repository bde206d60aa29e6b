import { describeFault } from '@setpiece/shared';
import type { z } from 'zod';
import { PlainError } from '../errors.ts';
import type { Storage } from '../storage/open.ts';
import type { Tables } from '../table/tables.ts';
import type { Access } from './access.ts';

/** What routes and sockets work with. */
export interface Context extends Storage {
  tables: Tables;
  access: Access;
  /** An origin, with no slash at its end. */
  publicUrl?: string;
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
