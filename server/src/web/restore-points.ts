import { NewRestorePoint, type RestorePoint } from '@setpiece/shared';
import type { FastifyInstance } from 'fastify';
import { forgetPoint, listPoints, readPoint, savePoint } from '../storage/restore-points.ts';
import { atRest, goBack } from '../table/going-back.ts';
import { type Context, parse, requireDone, type WithCampaign } from './context.ts';
import { requireGm } from './doors.ts';

type WithPoint = WithCampaign & { Params: { point: string } };

const POINTS = '/api/campaigns/:campaign/restore-points';
const TO_DO = 'use restore points';

/** Every route answers with the list as it then is. */
export function restorePointRoutes(app: FastifyInstance, context: Context): void {
  const { database, tables } = context;

  app.get<WithCampaign>(
    POINTS,
    async (request): Promise<RestorePoint[]> => listPoints(database.sql, await requireGm(request, context, TO_DO)),
  );

  app.post<WithCampaign>(POINTS, async (request): Promise<RestorePoint[]> => {
    const campaign = await requireGm(request, context, TO_DO);
    const { name } = parse(NewRestorePoint, request.body);
    await tables.at(campaign, async (table) => {
      const state = atRest(await table.read());
      await database.write((tx) => savePoint(tx, campaign, state, { name, automatic: false }));
    });
    return listPoints(database.sql, campaign);
  });

  app.post<WithPoint>(`${POINTS}/:point/go-back`, async (request): Promise<RestorePoint[]> => {
    const campaign = await requireGm(request, context, TO_DO);
    const point = await readPoint(database.sql, campaign, request.params.point);
    requireDone(await tables.at(campaign, (table) => goBack(table, campaign, point)));
    return listPoints(database.sql, campaign);
  });

  app.post<WithPoint>(`${POINTS}/:point/remove`, async (request): Promise<RestorePoint[]> => {
    const campaign = await requireGm(request, context, TO_DO);
    await database.write((tx) => forgetPoint(tx, campaign, request.params.point));
    return listPoints(database.sql, campaign);
  });
}
