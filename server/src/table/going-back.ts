import {
  applyChanges,
  changesBetween,
  type Done,
  GM_SEAT,
  type Id,
  PLAYERS,
  type Reply,
  type State,
} from '@setpiece/shared';
import { eq } from 'drizzle-orm';
import { newId } from '../random.ts';
import type { Sql } from '../storage/database.ts';
import { savePoint } from '../storage/restore-points.ts';
import { deeds } from '../storage/schema.ts';
import type { Table } from './table.ts';

/** A paused action can be cancelled only through the undo history, which a restore point lacks. It counts as not begun. */
export function atRest(state: State): State {
  const starts = Object.values(state.pauses).flatMap(({ start }) => start);
  return { ...applyChanges(state, starts), prompts: {}, pauses: {} };
}

/** Who sits at the table, and whom they play, is no part of the story. The log stays too. */
function wentBack(now: State, then: State, action: Id, name: string): Done {
  // Laid over the present, so that what is the same in both keeps its identity.
  const state = applyChanges(now, changesBetween(now, { ...then, seats: now.seats }));
  // The point's name is the GM's own note, and may give the plot away.
  const told = { [GM_SEAT]: `Back to “${name}”`, [PLAYERS]: 'The GM takes the game back to an earlier point' };
  const events = Object.entries(told).map(([to, text]) => ({
    action,
    to: [to],
    card: { is: 'line' as const, text: [text], heading: true },
  }));
  return { is: 'done', state, events, undone: [] };
}

export function goBack(table: Table, campaign: Id, { name, state }: { name: string; state: State }): Promise<Reply> {
  const id = newId();
  async function alongside(tx: Sql, before: State): Promise<void> {
    await savePoint(tx, campaign, atRest(before), { name: 'Before going back', automatic: true });
    // Their earlier copies are of another course of events.
    await tx.delete(deeds).where(eq(deeds.campaign, campaign));
  }
  return table.change({ id, seat: GM_SEAT, alongside }, (now) => wentBack(now, state, `table:${id}`, name));
}
