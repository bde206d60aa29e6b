import { type Id, PORTRAIT_LIMITS, portraitFile, SMALL_PICTURE_LIMITS, type State, viewFor } from '@setpiece/shared';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { PlainError } from '../errors.ts';
import { smallPictureOf } from '../maps/art.ts';
import { noSuchPicture } from '../storage/pictures.ts';
import type { Context, WithCampaign } from './context.ts';
import { requireGm } from './doors.ts';
import { CACHE_FOR_GOOD } from './headers.ts';
import { receiveFiles } from './uploads.ts';

const shows = ({ creatures, drafts, handouts }: State, file: Id): boolean =>
  Object.values(drafts).some(({ build }) => build.portrait === file) ||
  Object.values(creatures).some(({ icon }) => portraitFile(icon) === file) ||
  Object.values(handouts).some(({ picture }) => picture === file);

/** The pictures of tokens and handouts. */
export function smallPictureRoutes(app: FastifyInstance, context: Context): void {
  const { access, pictures, tables } = context;
  const store = (request: FastifyRequest, bytes: number): Promise<{ file: Id }> =>
    pictures.withScratch(async (scratch) => {
      const [{ path }] = await receiveFiles(request, scratch, { bytes, files: 1 });
      return { file: await pictures.saveSmall(await smallPictureOf(path), scratch) };
    });

  app.post<WithCampaign>('/api/campaigns/:campaign/pictures', async (request): Promise<{ file: Id }> => {
    await requireGm(request, context);
    return store(request, SMALL_PICTURE_LIMITS.bytes);
  });

  // Players may add these, so no seat may fill the disk with them.
  const sent = new Map<string, number>();
  app.post<WithCampaign>('/api/campaigns/:campaign/portraits', async (request): Promise<{ file: Id }> => {
    const seat = await access.requireSeat(request.headers, request.params.campaign);
    const key = `${request.params.campaign} ${seat}`;
    const count = (sent.get(key) ?? 0) + 1;
    if (count > PORTRAIT_LIMITS.perSeat)
      throw new PlainError(`A seat can add ${PORTRAIT_LIMITS.perSeat} portraits until Setpiece next starts.`, 429);
    sent.set(key, count);
    return store(request, PORTRAIT_LIMITS.bytes);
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
