import {
  GM_SEAT,
  HOSTING_LIMITS,
  type Id,
  PORTRAIT_LIMITS,
  portraitFile,
  SMALL_PICTURE_LIMITS,
  type State,
} from '@setpiece/shared';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PlainError } from '../errors.ts';
import { smallPictureOf } from '../maps/art.ts';
import { noSuchPicture } from '../storage/pictures.ts';
import type { Context, WithCampaign } from './context.ts';
import { requireGm } from './doors.ts';
import { CACHE_FOR_GOOD } from './headers.ts';
import { JobsInHand } from './jobs.ts';
import { ROOM_COMES_BACK, requireRoom } from './quota.ts';
import { receiveFiles } from './uploads.ts';

const shows = ({ creatures, drafts, handouts }: State, file: Id): boolean =>
  Object.values(drafts).some(({ build }) => build.portrait === file) ||
  Object.values(creatures).some(({ icon }) => portraitFile(icon) === file) ||
  Object.values(handouts).some(({ picture }) => picture === file);

/** The pictures of tokens and handouts. */
export function smallPictureRoutes(app: FastifyInstance, context: Context): void {
  const { access, pictures, tables } = context;
  const uploads = new JobsInHand(HOSTING_LIMITS.uploadsAtOnce, 'pictures from this seat');
  const store = (request: FastifyRequest, campaign: Id, bytes: number, portraitBy?: Id): Promise<{ file: Id }> =>
    uploads.run(`${campaign} ${portraitBy ?? GM_SEAT}`, () =>
      pictures.withScratch(async (scratch) => {
        await requireRoom(context, campaign, request);
        const [{ path }] = await receiveFiles(request, scratch, { bytes, files: 1 });
        const file = await pictures.saveSmall(await smallPictureOf(path), scratch);
        await pictures.claims.add(campaign, file, portraitBy);
        return { file };
      }),
    );

  app.post<WithCampaign>('/api/campaigns/:campaign/pictures', async (request): Promise<{ file: Id }> => {
    return store(request, await requireGm(request, context), SMALL_PICTURE_LIMITS.bytes);
  });

  // Players may add these, so no seat may take all its campaign's room with them.
  app.post<WithCampaign>('/api/campaigns/:campaign/portraits', async (request): Promise<{ file: Id }> => {
    const { campaign } = request.params;
    const seat = await access.requireSeat(request.headers, campaign);
    await tables.at(campaign, (table) => table.view(seat));
    if ((await pictures.claims.portraitsOf(campaign, seat)) >= PORTRAIT_LIMITS.perSeat)
      throw new PlainError(`A seat can keep ${PORTRAIT_LIMITS.perSeat} portraits. ${ROOM_COMES_BACK}`, 413);
    return store(request, campaign, PORTRAIT_LIMITS.bytes, seat);
  });

  app.get<WithCampaign & { Params: { file: string } }>(
    '/api/campaigns/:campaign/pictures/:file',
    async ({ headers, params: { campaign, file } }, reply) => {
      const seat = await access.requireSeat(headers, campaign);
      if (!shows(await tables.at(campaign, (table) => table.view(seat)), file)) throw noSuchPicture();
      const name = pictures.smallName(file);
      return reply.header('cache-control', `private, ${CACHE_FOR_GOOD}`).sendFile(name, pictures.folder);
    },
  );
}
