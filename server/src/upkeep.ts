import { keepBackup, keptBackups } from './archive/backups.ts';
import { report } from './errors.ts';
import { listCampaigns, purgeDeleted } from './storage/campaigns.ts';
import type { Store } from './storage/open.ts';

const HOUR = 60 * 60 * 1000;
const UPKEEP_MILLISECONDS = 5 * 60 * 1000;

/** A server at which nobody plays makes none, so that it never rotates the backups that matter away. */
async function isBackupDue({ data, database }: Store, now: Date): Promise<boolean> {
  const last = (await keptBackups(data)).find(({ occasion }) => occasion === 'hourly')?.at ?? new Date(0);
  const [latest] = await listCampaigns(database.sql);
  return latest !== undefined && new Date(latest.playedAt) > last && now.getTime() - last.getTime() >= HOUR;
}

/** PostgreSQL's regular backups are left to its own tools. */
export async function keepUp(store: Store, isEmbedded: boolean, now = new Date()): Promise<void> {
  if (isEmbedded && (await isBackupDue(store, now))) await keepBackup(store, 'hourly');
  await store.database.write((tx) => purgeDeleted(tx, now));
}

/** Runs a chore again and again, never twice at once. Returns the way to stop, which waits for one that is under way. */
export function repeat(milliseconds: number, chore: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= chore().finally(() => {
      running = undefined;
    });
  }, milliseconds);
  return async () => {
    clearInterval(timer);
    await running;
  };
}

export const startUpkeep = (store: Store, isEmbedded: boolean): (() => Promise<void>) =>
  repeat(UPKEEP_MILLISECONDS, () => keepUp(store, isEmbedded).catch((error) => report('The upkeep failed', error)));
