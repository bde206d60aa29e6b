import { keepBackup, keptBackups } from './archive/backups.ts';
import { purgeExpired, sweepPictures } from './archive/sweep.ts';
import { reasonOf, report } from './errors.ts';
import { logger } from './logger.ts';
import { DAY, listCampaigns } from './storage/campaigns.ts';
import type { Store } from './storage/open.ts';
import type { Tables } from './table/tables.ts';

const HOUR = DAY / 24;
const POLL_MILLISECONDS = 1000;
const UPKEEP_MILLISECONDS = 5 * 60 * 1000;

/** A server at which nobody plays makes none, so that it never rotates the backups that matter away. */
async function isBackupDue({ data, database }: Store, now: Date): Promise<boolean> {
  const last = (await keptBackups(data)).find(({ occasion }) => occasion === 'hourly')?.at ?? new Date(0);
  const [latest] = await listCampaigns(database.sql);
  return latest !== undefined && new Date(latest.playedAt) > last && now.getTime() - last.getTime() >= HOUR;
}

/** PostgreSQL's regular backups are left to its own tools. */
export async function keepUp(store: Store, isEmbedded: boolean, now = new Date()): Promise<void> {
  try {
    if (isEmbedded && (await isBackupDue(store, now))) await keepBackup(store, 'hourly');
  } finally {
    // A backup fails on a full disk, which is when room is needed most.
    await purgeExpired(store, now);
  }
}

/** Runs a chore again and again, never twice at once. Returns the way to stop, which waits for one that is under way. */
function repeat(milliseconds: number, chore: (stopping: AbortSignal) => Promise<void>): () => Promise<void> {
  const stop = new AbortController();
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= chore(stop.signal).finally(() => {
      running = undefined;
    });
  }, milliseconds);
  return async () => {
    clearInterval(timer);
    stop.abort();
    await running;
  };
}

export function startUpkeep(store: Store, isEmbedded: boolean): () => Promise<void> {
  let sweptAt = 0;
  return repeat(UPKEEP_MILLISECONDS, async (stopping) => {
    await keepUp(store, isEmbedded).catch((error) => report('The upkeep failed', error));
    if (Date.now() - sweptAt < DAY) return;
    sweptAt = Date.now();
    await sweepPictures(store, new Date(), stopping).catch((error) => report('The sweep of pictures failed', error));
  });
}

/** Says once that the database is lost, and once that it is back. */
export function startPolling(tables: Tables): () => Promise<void> {
  let isLost = false;
  return repeat(POLL_MILLISECONDS, async () => {
    try {
      await tables.poll();
      if (isLost) logger.warn('The database is back');
      isLost = false;
    } catch (error) {
      if (!isLost) logger.error({ reason: reasonOf(error) }, 'Cannot reach the database');
      isLost = true;
    }
  });
}
