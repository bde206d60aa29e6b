import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { eq } from 'drizzle-orm';
import type { Sql } from '../../src/storage/database.ts';
import { readVersion } from '../../src/storage/journal.ts';
import { journal, log } from '../../src/storage/schema.ts';
import type { Bot, Ledger } from './bot.ts';

/** Without Redis, another server's move arrives with the next poll. */
const TRIES = 100;

/** What the bot has pieced together from updates is what it would get by reloading. */
export async function checkView(bot: Bot) {
  for (let tries = 1; ; tries++) {
    const tab = await bot.seated();
    try {
      const fresh = await bot.freshLoad();
      fresh.leave();
      assert.deepEqual(JSON.parse(JSON.stringify(tab.view)), fresh.view, `${bot.name}'s view is not a fresh load's`);
      assert.deepEqual(tab.log.slice(-fresh.log.length), fresh.log, `${bot.name}'s log is not a fresh load's`);
      assert.equal(new Set(tab.log.map(({ id }) => id)).size, tab.log.length, `${bot.name} was told a card twice`);
      return;
    } catch (error) {
      if (tries === TRIES) throw error;
      await setTimeout(100);
    }
  }
}

export async function checkStored(db: Sql, campaign: string, { done, refused, shown }: Ledger) {
  const entries = await db.select().from(journal).where(eq(journal.campaign, campaign)).orderBy(journal.seq);
  const cards = await db.select().from(log).where(eq(log.campaign, campaign));
  const { state } = await readVersion(db, campaign);
  const marked = (verb: string) => [...done].flatMap(([id, command]) => (command.do === verb ? [id] : [])).sort();
  const played = entries.map(({ command }) => command).filter((id) => done.has(id) || refused.has(id));

  assert.equal(entries.at(-1)?.seq, entries.length, 'the journal has a gap');
  assert.deepEqual(played.sort(), [...done.keys()].sort(), 'the journal is not the acknowledged commands, once each');
  const chat = cards.flatMap(({ body }) => (body.is === 'chat' ? [body.text] : []));
  assert.deepEqual(chat.sort(), marked('say'), 'the log is not the acknowledged chat, once each');
  const notes = Object.values(state.notes).map(({ text }) => text);
  assert.deepEqual(
    notes.filter((text) => done.has(text) || refused.has(text)).sort(),
    marked('pin-note'),
    'the records are not the acknowledged notes, once each',
  );
  const stored = new Set(cards.map(({ id }) => id));
  assert.deepEqual(
    [...shown].filter((id) => !stored.has(id)),
    [],
    'a table was shown what was not saved',
  );
}
