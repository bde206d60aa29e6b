import { type Id, SMALL_PICTURE_LIMITS, tooManyBytes } from '@setpiece/shared';
import { request } from '../connection/http.ts';
import { campaignPath } from '../connection/paths.ts';

/** Stores a token's or a handout's picture. It rejects with an Error whose message is for the GM. */
export async function uploadPicture(file: Blob, route: 'pictures' | 'portraits' = 'pictures'): Promise<Id> {
  if (file.size > SMALL_PICTURE_LIMITS.bytes) throw new Error(tooManyBytes(SMALL_PICTURE_LIMITS.bytes));
  const body = new FormData();
  body.append('file', file);
  const stored = await request<{ file: Id }>(campaignPath(route), { body });
  if (stored.is === 'failed') throw new Error(stored.error);
  return stored.body.file;
}

export const smallPictureUrl = (file: Id): string => campaignPath(`pictures/${encodeURIComponent(file)}`);
