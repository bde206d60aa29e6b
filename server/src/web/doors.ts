import { GM_SEAT, type Id } from '@setpiece/shared';
import type { FastifyRequest } from 'fastify';
import { PlainError } from '../errors.ts';
import type { Context, WithCampaign } from './context.ts';

/** A route's options. The check comes before the body is read. */
export function hostOnly({ access }: Context): { onRequest(request: FastifyRequest): Promise<void> } {
  return {
    async onRequest({ headers }) {
      if (access.isHost(headers)) return;
      throw new PlainError("Open the host's link, which Setpiece printed in its terminal when it started.", 401);
    },
  };
}

/** Gives the campaign, once the asker is known to be its GM. `toDo` ends the sentence "Only the GM can". */
export async function requireGmSeat(
  { headers, params }: FastifyRequest<WithCampaign>,
  { access }: Context,
  toDo: string,
): Promise<Id> {
  if ((await access.requireSeat(headers, params.campaign)) === GM_SEAT) return params.campaign;
  throw new PlainError(`Only the GM can ${toDo}.`, 403);
}

/** The same, for a campaign that must also open. */
export async function requireGm(
  request: FastifyRequest<WithCampaign>,
  context: Context,
  toDo = 'add a map or a picture',
): Promise<Id> {
  const campaign = await requireGmSeat(request, context, toDo);
  await context.tables.at(campaign, (table) => table.view(GM_SEAT));
  return campaign;
}
