import { buffer } from 'node:stream/consumers';
import { addScene, GM_SEAT, type Id, LIMITS, MAP_LIMITS, viewFor } from '@setpiece/shared';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { PlainError } from '../errors.ts';
import { importMap } from '../maps/import.ts';
import { newId } from '../random.ts';
import { type Context, parse, type WithCampaign } from './context.ts';
import { CACHE_FOR_GOOD } from './headers.ts';

const COLUMNS = `must be a number from 1 to ${LIMITS.squaresAcross}`;
const MapQuery = z.object({
  columns: z.coerce.number(COLUMNS).min(1, COLUMNS).max(LIMITS.squaresAcross, COLUMNS).optional(),
});

/** Room for the form's own headers and boundaries. */
const FORM_BYTES = 16_384;

async function receiveFile(request: FastifyRequest): Promise<{ name: string; bytes: Buffer }> {
  const tooLarge = new PlainError(`The file is larger than the limit of ${MAP_LIMITS.bytes / 2 ** 20} MB.`, 413);
  if (Number(request.headers['content-length']) > MAP_LIMITS.bytes + FORM_BYTES) throw tooLarge;
  const missing = (): never => {
    throw new PlainError('No whole file arrived. Send the map as the field "file" of a multipart form.');
  };
  const limits = { fileSize: MAP_LIMITS.bytes, files: 1, fields: 10 };
  const { file, filename } = (await request.file({ limits }).catch(missing)) ?? missing();
  // The plugin's own `toBuffer` overlooks a limit that is passed within the last chunk.
  const bytes = await buffer(file).catch(missing);
  if (file.truncated) throw tooLarge;
  return { name: filename ?? '', bytes };
}

export function mapRoutes(app: FastifyInstance, { access, pictures, tables }: Context): void {
  app.post<WithCampaign>(
    '/api/campaigns/:campaign/maps',
    async (request): Promise<{ scene: Id; warnings: string[] }> => {
      const { campaign } = request.params;
      const seat = await access.requireSeat(request.headers, campaign);
      if (seat !== GM_SEAT) throw new PlainError('Only the GM can add a map.', 403);
      const { columns } = parse(MapQuery, request.query);
      await tables.at(campaign, (table) => table.read());
      const { name, bytes } = await receiveFile(request);
      // Converting takes seconds, so it stays out of the queue and play goes on.
      const { plan, webp, warnings } = await importMap(name, bytes, columns);
      const scene = newId();
      const reply = await tables.at(campaign, (table) =>
        table.change({ id: newId(), seat }, async (state) => {
          const outcome = addScene(state, scene, plan);
          if (webp && outcome.is === 'done') await pictures.save(webp);
          return outcome;
        }),
      );
      if (reply.is === 'refused') throw new PlainError(reply.reason, 409);
      return { scene, warnings };
    },
  );

  app.get<WithCampaign & { Params: { file: string } }>(
    '/api/campaigns/:campaign/pictures/:file',
    async ({ headers, params: { campaign, file } }, reply) => {
      const seat = await access.requireSeat(headers, campaign);
      const { scenes } = viewFor(await tables.at(campaign, (table) => table.read()), seat);
      if (!Object.values(scenes).some(({ picture }) => picture?.file === file)) {
        throw new PlainError('There is no such picture at this table.', 404);
      }
      return reply.header('cache-control', `private, ${CACHE_FOR_GOOD}`).sendFile(file, pictures.folder);
    },
  );
}
