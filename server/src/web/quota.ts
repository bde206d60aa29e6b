import { HOSTING_LIMITS, type Id } from '@setpiece/shared';
import type { FastifyRequest } from 'fastify';
import { PlainError } from '../errors.ts';
import type { Context } from './context.ts';

export const ROOM_COMES_BACK =
  'Room comes back within two days of a picture’s last use. Undo and restore points count as uses.';

/** Refuses an upload for which the campaign has no room, before any of it is read. */
export async function requireRoom(context: Context, campaign: Id, { headers }: FastifyRequest): Promise<void> {
  const { pictures, pictureQuota = HOSTING_LIMITS.pictureMegabytes } = context;
  if (pictureQuota === 0) return;
  const files = await pictures.claims.of(campaign);
  const full = (limit: string): PlainError =>
    new PlainError(`That would pass this campaign’s limit of ${limit}. ${ROOM_COMES_BACK}`, 413);
  if (files.size >= HOSTING_LIMITS.pictures) throw full(`${HOSTING_LIMITS.pictures} pictures`);
  const bytes = (await pictures.bytesOf(files)) + Number(headers['content-length'] ?? 0);
  if (bytes > pictureQuota * 2 ** 20) throw full(`${pictureQuota} MB of pictures`);
}
