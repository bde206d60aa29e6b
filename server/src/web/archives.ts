import { PassThrough } from 'node:stream';
import { campaignOf, GM_SEAT, HOSTING_LIMITS, type Id } from '@setpiece/shared';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { BACKUP_EXTENSION, stampOf, withBackup } from '../archive/backups.ts';
import { type Archive, writeArchive } from '../archive/container.ts';
import { EXPORT_EXTENSION, withExport } from '../archive/export.ts';
import { importCampaign } from '../archive/import.ts';
import { codeOf } from '../errors.ts';
import type { Context, WithCampaign } from './context.ts';
import { hostOnly, requireGm } from './doors.ts';
import { JobsInHand } from './jobs.ts';
import { receiveFiles, STALLED_MILLISECONDS } from './uploads.ts';

async function download(reply: FastifyReply, archive: Archive, name: string): Promise<void> {
  // Letters and digits of any script, since every system allows those in a file's name.
  const encoded = encodeURIComponent(name.replace(/[^\p{L}\p{N}.]+/gu, '-').replace(/^[-.]+/, ''));
  const body = new PassThrough();
  reply.type('application/octet-stream').header('content-disposition', `attachment; filename*=UTF-8''${encoded}`);
  reply.request.socket.setTimeout(STALLED_MILLISECONDS);
  reply.send(body);
  await writeArchive(archive, body).catch((error: unknown) => {
    if (codeOf(error) !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  });
  await reply;
}

export function archiveRoutes(app: FastifyInstance, context: Context): void {
  const { pictures, tables } = context;
  // Each takes room on the disk for as long as its transfer lasts.
  const exports = new JobsInHand(HOSTING_LIMITS.exportsAtOnce, 'exports of this campaign');
  const hostsJobs = new JobsInHand(HOSTING_LIMITS.exportsAtOnce, 'imports or backups');

  app.get<WithCampaign>('/api/campaigns/:campaign/export', async (request, reply) => {
    const campaign = await requireGm(request, context, 'export the campaign');
    const { name } = campaignOf(await tables.at(campaign, (table) => table.view(GM_SEAT)));
    const file = `${name} ${stampOf(new Date()).slice(0, 10)}${EXPORT_EXTENSION}`;
    await exports.run(campaign, () => withExport(context, campaign, (archive) => download(reply, archive, file)));
  });

  app.post('/api/imports', hostOnly(context), (request): Promise<{ id: Id }> => {
    return hostsJobs.run('host', () =>
      pictures.withScratch(async (scratch) => {
        const [{ path }] = await receiveFiles(request, scratch, { bytes: HOSTING_LIMITS.importBytes, files: 1 });
        return { id: await importCampaign(context, path, scratch) };
      }),
    );
  });

  app.get('/api/backup', hostOnly(context), (_, reply) =>
    hostsJobs.run('host', () =>
      withBackup(context, (archive) => download(reply, archive, stampOf(new Date()) + BACKUP_EXTENSION)),
    ),
  );
}
