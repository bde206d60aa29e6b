import { type CampaignSummary, type Id, NewCampaign, newCampaign } from '@setpiece/shared';
import { sampleCampaign } from '@setpiece/shared/sample';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PlainError } from '../errors.ts';
import { newId } from '../random.ts';
import { createCampaign, listCampaigns } from '../storage/campaigns.ts';
import { type Context, parse } from './context.ts';

export function campaignRoutes(app: FastifyInstance, { access, database }: Context): void {
  const hostOnly = {
    async onRequest(request: FastifyRequest): Promise<void> {
      if (access.isHost(request.headers)) return;
      throw new PlainError("Open the host's link, which Setpiece printed in its terminal when it started.", 401);
    },
  };

  app.get('/api/campaigns', hostOnly, (): Promise<CampaignSummary[]> => listCampaigns(database.sql));

  app.post('/api/campaigns', hostOnly, async (request): Promise<{ id: Id }> => {
    const wanted = parse(NewCampaign, request.body);
    return { id: await createCampaign(database, 'name' in wanted ? newCampaign(wanted.name) : sampleCampaign(newId)) };
  });
}
