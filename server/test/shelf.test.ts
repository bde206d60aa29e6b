import { addScene, EMPTY_SCENE, GM_SEAT, inUse, newCampaign, seatPlayer, viewFor } from '@setpiece/shared';
import { expect, test, vi } from 'vitest';
import { Table as Game } from '../../shared/test/table.ts';
import { createCampaign } from '../src/storage/campaigns.ts';
import { readVersion, readVersionInUse } from '../src/storage/journal.ts';
import { Table } from '../src/table/table.ts';
import { onBothDatabases } from './support/storage.ts';

const DOOR = { from: [4, 4], to: [5, 4], av: 2, open: false } as const;

/** Four scenes with two goons each: one on the table, one with the party, one with a fight, and one on the shelf. */
function campaign() {
  const game = new Game(newCampaign('Long'));
  for (const scene of ['past', 'brawl', 'party', 'open']) {
    game.apply(addScene(game.state, scene, { ...EMPTY_SCENE, doors: [DOOR] }));
    game.play({ do: 'add-npc', scene, npc: 'goon', near: [2, 2], count: 2 });
  }
  game.play({ do: 'add-hero', scene: 'past', hero: 'jun-okada', near: [8, 8] });
  game.play({ do: 'bring-party', scene: 'party', near: [8, 8] });
  game.play({ do: 'start-combat', scene: 'brawl' });
  game.apply(seatPlayer(game.state, 'ann', 'Ann'));
  game.play({ do: 'pick-hero', hero: 'jun-okada' }, 'ann');
  return game.state;
}

const say = (id: string) => ({ id, command: { do: 'say' as const, text: 'Hello' } });

onBothDatabases((storage) => {
  async function joined(id: string) {
    const table = new Table(storage().database, id);
    const emit = vi.fn();
    await table.watch({ seat: GM_SEAT, emit, hangUp: vi.fn() });
    return { table, emit };
  }

  test('the scenes in use are read without the rest, and give every seat the view that the whole would', async () => {
    const { database } = storage();
    const id = await createCampaign(database, campaign());
    const [part, whole] = [await readVersionInUse(database.sql, id), await readVersion(database.sql, id)];
    expect(Object.keys(part.state.layouts).sort()).toEqual(['brawl', 'open', 'party']);
    expect(part.state.scenes.past?.shelved).toBe(2);
    expect(part).toEqual({ seq: whole.seq, state: inUse(whole.state), isPartial: true });
    for (const seat of [GM_SEAT, 'ann']) expect(viewFor(part.state, seat)).toEqual(viewFor(whole.state, seat));
  });

  test('the first command finds the scenes on the shelf, and loses none of them', async () => {
    const state = campaign();
    const id = await createCampaign(storage().database, state);
    const { table, emit } = await joined(id);
    const reply = await table.run(GM_SEAT, { id: 'show', command: { do: 'show-scene', scene: 'past' } });
    expect(reply).toEqual({ is: 'done' });
    expect(emit.mock.calls.map(([name]) => name)).toEqual(['snapshot', 'update']);
    const arrived = emit.mock.calls[1]?.[1].changes.filter(({ kind, record }) => kind === 'creatures' && record);
    expect(arrived.map(({ record }) => record.scene)).toEqual(['past', 'past']);
    const stored = (await readVersion(storage().database.sql, id)).state;
    expect({ ...stored, campaigns: state.campaigns }).toEqual(state);
  });

  test('a server that has read only the scenes in use follows another', async () => {
    const id = await createCampaign(storage().database, campaign());
    const [one, other] = [await joined(id), await joined(id)];
    await one.table.run(GM_SEAT, say('a'));
    await other.table.follow(one.table.seq);
    expect(other.emit.mock.calls.at(-1)).toMatchObject(['update', { changes: [], log: [{ card: { text: 'Hello' } }] }]);
  });
});
