import { type Id, portraitFile, SMALL_PICTURE_LIMITS, type State, viewFor } from '@setpiece/shared';
import type { FastifyInstance } from 'fastify';
import { smallPictureOf } from '../maps/art.ts';
import { noSuchPicture } from '../storage/pictures.ts';
import type { Context, WithCampaign } from './context.ts';
import { requireGm } from './doors.ts';
import { CACHE_FOR_GOOD } from './headers.ts';
import { receiveFiles } from './uploads.ts';

const shows = ({ creatures, handouts }: State, file: Id): boolean =>
  Object.values(creatures).some(({ icon }) => portraitFile(icon) === file) ||
  Object.values(handouts).some(({ picture }) => picture === file);

/** The pictures of tokens and handouts. */
export function smallPictureRoutes(app: FastifyInstance, context: Context): void {
  const { access, pictures, tables } = context;

  app.post<WithCampaign>('/api/campaigns/:campaign/pictures', async (request): Promise<{ file: Id }> => {
    await requireGm(request, context);
    return pictures.withScratch(async (scratch) => {
      const [{ path }] = await receiveFiles(request, scratch, { bytes: SMALL_PICTURE_LIMITS.bytes, files: 1 });
      return { file: await pictures.saveSmall(await smallPictureOf(path), scratch) };
    });
  });

  app.get<WithCampaign & { Params: { file: string } }>(
    '/api/campaigns/:campaign/pictures/:file',
    async ({ headers, params: { campaign, file } }, reply) => {
      const seat = await access.requireSeat(headers, campaign);
      if (!shows(viewFor(await tables.at(campaign, (table) => table.read()), seat), file)) throw noSuchPicture();
      const name = pictures.smallName(file);
      return reply.header('cache-control', `private, ${CACHE_FOR_GOOD}`).sendFile(name, pictures.folder);
    },
  );
}
