import type { Id } from '@setpiece/shared';
import { and, eq } from 'drizzle-orm';
import type { Sql } from './database.ts';
import { campaigns, seatKeys } from './schema.ts';

/** Whoever knows the secret has the seat. It is in the seat's cookie and in its personal link. */
export interface SeatKey {
  campaign: Id;
  seat: Id;
  secret: string;
}

const SECRET = /^[0-9a-f]{32}$/;

export async function findSeatKey(db: Sql, secret: string): Promise<SeatKey | undefined> {
  if (!SECRET.test(secret)) return undefined;
  const [key] = await db.select().from(seatKeys).where(eq(seatKeys.secret, secret));
  return key;
}

export async function forgetSeatKey(tx: Sql, campaign: Id, seat: Id): Promise<void> {
  await tx.delete(seatKeys).where(and(eq(seatKeys.campaign, campaign), eq(seatKeys.seat, seat)));
}

export async function replaceInvitation(tx: Sql, campaign: Id, invitation: string): Promise<void> {
  await tx.update(campaigns).set({ invitation }).where(eq(campaigns.id, campaign));
}

/** The campaign that an invitation opens. */
export async function findInvitation(db: Sql, secret: string): Promise<Id | undefined> {
  if (!SECRET.test(secret)) return undefined;
  const [campaign] = await db.select().from(campaigns).where(eq(campaigns.invitation, secret));
  return campaign?.id;
}

export function readKeys(db: Sql, campaign: Id): Promise<{ seat: Id; secret: string; invitation: string }[]> {
  return db
    .select({ seat: seatKeys.seat, secret: seatKeys.secret, invitation: campaigns.invitation })
    .from(seatKeys)
    .innerJoin(campaigns, eq(campaigns.id, seatKeys.campaign))
    .where(eq(seatKeys.campaign, campaign));
}
