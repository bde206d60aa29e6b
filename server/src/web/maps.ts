import {
  addScene,
  batchSpan,
  coarsestLevel,
  GM_SEAT,
  HOSTING_LIMITS,
  type Id,
  LIMITS,
  MAP_LIMITS,
  type MapProgress,
  type MapReply,
  mayHaveTile,
  type Picture,
  type State,
  tileFor,
} from '@setpiece/shared';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { PlainError } from '../errors.ts';
import type { Progress } from '../maps/cut.ts';
import type { Drawing } from '../maps/drawing.ts';
import { planMap } from '../maps/plan.ts';
import { readDrawing } from '../maps/read.ts';
import { newId } from '../random.ts';
import { noSuchPicture } from '../storage/pictures.ts';
import { type Context, parse, requireDone, type WithCampaign } from './context.ts';
import { requireGm } from './doors.ts';
import { CACHE_FOR_GOOD } from './headers.ts';
import { JobsInHand } from './jobs.ts';
import { requireRoom } from './quota.ts';
import { receiveFiles } from './uploads.ts';

const COLUMNS = `must be a number from 1 to ${LIMITS.squaresAcross}`;
const MapQuery = z.object({
  columns: z.coerce.number(COLUMNS).min(1, COLUMNS).max(LIMITS.squaresAcross, COLUMNS).optional(),
  /** A scene that came without its picture is answered with `wants-picture`, and not laid on a plain floor. */
  ask: z.stringbool().optional(),
});

const Count = z
  .string()
  .regex(/^\d{1,9}$/, 'is not a whole number')
  .transform(Number);
const TileQuery = z.object({
  tile: Count,
  level: Count,
  at: z
    .string()
    .transform((list) => list.split(','))
    .pipe(z.array(Count)),
});
type TileQuery = z.infer<typeof TileQuery>;

/** Whatever the reason against, the answer is the same, so that asking teaches nothing. */
function allowedPicture(view: State, file: Id, { tile, level, at }: TileQuery): Picture {
  for (const { id, picture } of Object.values(view.scenes)) {
    if (picture?.file !== file || picture.tile !== tile) continue;
    const isBatch = level <= coarsestLevel(picture) && at.length <= batchSpan(picture, level) ** 2;
    if (isBatch && at.every((index) => mayHaveTile(view, id, picture, index))) return picture;
  }
  throw noSuchPicture();
}

/** Each tile follows four bytes that give its length. */
function framed(tile: Buffer): Buffer[] {
  const length = Buffer.alloc(4);
  length.writeUInt32BE(tile.length);
  return [length, tile];
}

async function addMap(context: Context, campaign: Id, drawing: Drawing, progress: Progress): Promise<MapReply> {
  const { art, grid } = drawing;
  const { plan, box, ...findings } = planMap(drawing);
  // Cutting takes seconds, so it stays out of the campaign's queue and play goes on.
  const cut = art && (await context.pictures.saveMap(art, tileFor(art.pixels, box), progress));
  if (cut) await context.pictures.claims.add(campaign, cut.file);
  const pictured = cut ? { ...plan, scene: { ...plan.scene, picture: { ...cut, ...box } } } : plan;
  const scene = newId();
  progress(1);
  const reply = await context.tables.at(campaign, (table) =>
    table.change({ id: newId(), seat: GM_SEAT }, (state) => addScene(state, scene, pictured)),
  );
  requireDone(reply);
  return { is: 'added', scene, grid, ...findings };
}

export function mapRoutes(app: FastifyInstance, context: Context): void {
  const { access, pictures, tables } = context;
  const shares = new Map<Id, number>();
  const watched = <T>(campaign: Id, work: (progress: Progress) => Promise<T>): Promise<T> =>
    work((share) => shares.set(campaign, share)).finally(() => shares.delete(campaign));
  const maps = new JobsInHand(HOSTING_LIMITS.uploadsAtOnce, 'maps of this campaign');

  app.post<WithCampaign>('/api/campaigns/:campaign/maps', async (request, reply): Promise<MapReply> => {
    const campaign = await requireGm(request, context);
    const { columns, ask } = parse(MapQuery, request.query);
    return maps.run(campaign, () =>
      pictures.withScratch(async (scratch) => {
        await requireRoom(context, campaign, request);
        const files = await receiveFiles(request, scratch, { bytes: MAP_LIMITS.fileBytes, files: 2 });
        const drawing = await readDrawing(files, scratch, columns);
        if (ask && drawing.wants) return { is: 'wants-picture', ...drawing.wants };
        return watched(campaign, (progress) =>
          addMap(context, campaign, drawing, (share) => {
            if (reply.raw.destroyed) throw new PlainError('The upload was cancelled.');
            progress(share);
          }),
        );
      }),
    );
  });

  app.get<WithCampaign>(
    '/api/campaigns/:campaign/map-progress',
    async (request): Promise<MapProgress> => ({ share: shares.get(await requireGm(request, context)) }),
  );

  app.get<WithCampaign & { Params: { file: string } }>(
    '/api/campaigns/:campaign/maps/:file',
    async ({ headers, query, params: { campaign, file } }, reply) => {
      const seat = await access.requireSeat(headers, campaign);
      const asked = parse(TileQuery, query);
      const view = await tables.at(campaign, (table) => table.view(seat));
      const picture = allowedPicture(view, file, asked);
      const cut = (): Promise<void> => watched(campaign, (progress) => pictures.prepare(picture, progress));
      if (!pictures.isCut(picture)) await (pictures.isBeingCut(picture) ? cut() : maps.run(campaign, cut));
      const tiles = await pictures.readTiles(picture, asked.level, asked.at);
      return reply
        .header('cache-control', `private, ${CACHE_FOR_GOOD}`)
        .type('application/octet-stream')
        .send(Buffer.concat(tiles.flatMap(framed)));
    },
  );
}
