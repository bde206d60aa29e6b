import { type CampaignSummary, GM_SEAT, type Id, NewCampaign, newCampaign } from '@setpiece/shared';
import { sampleCampaign } from '@setpiece/shared/sample';
import type { FastifyInstance } from 'fastify';
import { noSuchCampaign } from '../errors.ts';
import { newId } from '../random.ts';
import { createCampaign, listCampaigns, setDeleted } from '../storage/campaigns.ts';
import { type Context, parse, requireDone, type WithCampaign } from './context.ts';
import { hostOnly, requireGm, requireGmSeat } from './doors.ts';

export function campaignRoutes(app: FastifyInstance, context: Context): void {
  const { database, tables } = context;

  for (const [path, deleted] of [
    ['/api/campaigns', false],
    ['/api/deleted-campaigns', true],
  ] as const) {
    app.get(path, hostOnly(context), async (): Promise<CampaignSummary[]> => {
      return (await listCampaigns(database.sql)).filter(({ keptUntil }) => Boolean(keptUntil) === deleted);
    });
  }

  app.post('/api/campaigns', hostOnly(context), async (request): Promise<{ id: Id }> => {
    const wanted = parse(NewCampaign, request.body);
    return { id: await createCampaign(database, 'name' in wanted ? newCampaign(wanted.name) : sampleCampaign(newId)) };
  });

  app.post<WithCampaign>('/api/campaigns/:campaign/delete', async (request): Promise<{ id: Id }> => {
    const id = await requireGm(request, context, 'delete the campaign');
    await tables.at(id, async (table) => {
      // It takes a place in the journal, so that no other server can write past it.
      const reply = await table.change(
        { id: newId(), seat: GM_SEAT, alongside: (tx) => setDeleted(tx, id, true) },
        (state) => ({ is: 'done', state, events: [], undone: [] }),
      );
      requireDone(reply);
      table.clear();
    });
    return { id };
  });

  app.post<WithCampaign>('/api/campaigns/:campaign/undelete', async (request): Promise<{ id: Id }> => {
    const id = await requireGmSeat(request, context, 'bring the campaign back');
    if (!(await database.write((tx) => setDeleted(tx, id, false)))) throw noSuchCampaign();
    return { id };
  });
}
