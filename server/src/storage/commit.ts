import { Change, changesBetween, Deed, type Done, FORMAT_VERSION, type Id, UNDO_DEPTH } from '@setpiece/shared';
import type { Database } from './database.ts';
import { toStored } from './format.ts';
import { type News, type Request, type Version, writeEntry } from './journal.ts';
import { addressed, logRowsOf } from './log.ts';

/**
 * An ordinary entry as one statement, in place of a transaction of seven. Every part selects from `claimed`, so nothing
 * is written if the place or the command id is taken. JSON arrives as text, which neither driver encodes again.
 */
const ORDINARY_ENTRY = `
  with claimed as (
    insert into journal (campaign, seq, command, seat, touched) values ($1, $2, $3, $4, $5::text::jsonb)
    on conflict do nothing returning campaign, seq
  ), put as (
    insert into records (campaign, format, kind, id, body)
    select campaign, ${FORMAT_VERSION}, kind, id, record
    from claimed, jsonb_to_recordset($6::text::jsonb) as change (kind text, id text, record jsonb)
    on conflict (campaign, kind, id) do update set format = excluded.format, body = excluded.body
  ), kept as (
    insert into deeds (campaign, seq, format, action, body)
    select campaign, seq, ${FORMAT_VERSION}, $7::text, $8::text::jsonb from claimed where $7 is not null
  ), told as (
    insert into log (campaign, seq, format, id, action, audiences, body)
    select campaign, seq, format, id, action, audiences, body
    from claimed, rows from (
      jsonb_to_recordset($9::text::jsonb) as (format integer, id text, action text, audiences text[], body jsonb)
    ) with ordinality as card
    order by ordinality
  )
  select from claimed`;

const checked = new WeakSet<object>();

/** What would not read back is never written. A record is checked once, though it is written again as an earlier copy. */
function check(change: Change): Change {
  if (!change.record || checked.has(change.record)) return change;
  const parsed = toStored(Change, change).body;
  checked.add(change.record);
  return parsed;
}

/** Saves the entry that follows `from`, as `writeEntry` does, by the quickest way that will do. */
export async function commitEntry(
  database: Database,
  campaign: Id,
  from: Version,
  request: Request,
  outcome: Done,
): Promise<News | undefined> {
  const [seq, { state, events, deed, undone, beneath = from.state }] = [from.seq + 1, outcome];
  const changes = changesBetween(from.state, state);
  const isClearingDeeds = seq % UNDO_DEPTH === 0;
  const isRemoving = undone.length > 0 || changes.some(({ record }) => !record);
  if (isClearingDeeds || isRemoving || request.secret || request.alongside)
    return database.write((tx) => writeEntry(tx, campaign, from, request, outcome));

  const cards = logRowsOf(events);
  const claimed = await database.writeAtOnce(ORDINARY_ENTRY, [
    campaign,
    seq,
    request.id,
    request.seat,
    JSON.stringify({ records: changes.map(({ kind, id }) => ({ kind, id })), undone }),
    JSON.stringify(changes.map(check)),
    deed?.action ?? null,
    deed ? JSON.stringify({ ...Deed.parse(deed), before: changesBetween(state, beneath).map(check) }) : null,
    JSON.stringify(cards),
  ]);
  return claimed > 0 ? { log: cards.map(addressed), undone: [] } : undefined;
}
