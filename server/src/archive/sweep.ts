import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { HOSTING_LIMITS, type Id } from '@setpiece/shared';
import { reasonOf } from '../errors.ts';
import { logger } from '../logger.ts';
import { campaignIds, DAY, expiredCampaigns, purgeCampaign } from '../storage/campaigns.ts';
import { fileIn } from '../storage/claims.ts';
import type { Store } from '../storage/open.ts';
import { keptBackups, pathOfBackup } from './backups.ts';
import { dumpTables } from './dump.ts';
import { PICTURED_TABLES, rowsOfCampaign } from './export.ts';

const HASH_LENGTH = 64;
const HASHES = /(?<![\da-f])[\da-f]{64}(?![\da-f])/g;

/** Takes anything that looks like a picture's name for one, so that no kind of record can be overlooked. */
async function noteHashes(chunks: AsyncIterable<Buffer>, found: Set<Id>): Promise<void> {
  let text = '';
  for await (const chunk of chunks) {
    text = text.slice(-HASH_LENGTH) + chunk.toString('latin1');
    // A copy, since a part of a string keeps the whole in memory.
    for (const hash of text.match(HASHES) ?? []) found.add(Buffer.from(hash).toString());
  }
}

/** Claims those of the `kept` pictures that the campaign names, as one from a backup must. Gives all that it names. */
async function claimUsed({ database, pictures }: Store, campaign: Id, kept: Id[]): Promise<Set<Id>> {
  const used = new Set<Id>();
  await pictures.withScratch(async (scratch) => {
    const tables = await dumpTables(database.sql, rowsOfCampaign(campaign, PICTURED_TABLES), scratch);
    for (const path of tables.values()) await noteHashes(createReadStream(path), used);
  });
  const claimed = await pictures.claims.of(campaign);
  for (const file of kept) if (used.has(file) && !claimed.has(file)) await pictures.claims.add(campaign, file);
  return used;
}

/** Removes the campaigns that can no longer be brought back, and lets go of their pictures. */
export async function purgeExpired(store: Store, now: Date): Promise<void> {
  const { database, pictures } = store;
  for (const campaign of await expiredCampaigns(database.sql, now)) {
    await claimUsed(store, campaign, (await pictures.originals()).map(fileIn));
    if (await database.write((tx) => purgeCampaign(tx, campaign, now))) await pictures.claims.releaseAll(campaign);
  }
}

/**
 * Removes the pictures that were let go some days ago, and that no campaign and no automatic backup names. If any of
 * those cannot be read, it throws and removes nothing.
 */
export async function sweepPictures(store: Store, now: Date, stopping?: AbortSignal): Promise<void> {
  const { data, database, pictures } = store;
  const kept = (await pictures.originals()).map(fileIn);
  if (kept.length === 0) return;
  for (const campaign of await campaignIds(database.sql)) {
    if (stopping?.aborted) return;
    // A picture is uploaded some time before a command names it.
    await pictures.claims.release(campaign, await claimUsed(store, campaign, kept), DAY, now);
  }

  const grace = HOSTING_LIMITS.daysForUnusedPictures * DAY;
  const unused = await pictures.claims.abandoned(grace, now);
  for (const { name } of await keptBackups(data)) {
    if (stopping?.aborted || unused.size === 0) return;
    const [path, named] = [pathOfBackup(data, name), new Set<Id>()];
    await pipeline(createReadStream(path), createGunzip(), (chunks) => noteHashes(chunks, named)).catch((error) => {
      throw new Error(`Cannot read the backup ${path}, so no picture is removed: ${reasonOf(error)}`);
    });
    for (const file of named) unused.delete(file);
  }
  for (const file of unused) if (await pictures.remove(file, grace, now)) logger.info({ file }, 'Removed a picture');
}
