import { campaignOf, GM_SEAT, HOSTING_LIMITS, LIMITS } from '@setpiece/shared';
import { describe, expect, test } from 'vitest';
import { LOG_PAGE } from '../src/storage/log.ts';
import { openSample, useServer } from './support/server.ts';

const server = useServer();
const say = (text: string) => ({ do: 'say' as const, text });

describe('commands', () => {
  test('from the wrong seat are refused, and nobody hears of them', async () => {
    const { join, gm } = await openSample(server.host);
    const ann = await join('Ann', 'Mara Voss');
    const heard = (await gm.settled()).traffic.length;
    const jun = ann.creature('Jun Okada').id;
    expect(await ann.send({ do: 'drop-prone', by: jun })).toMatchObject({ is: 'refused' });
    expect(await ann.send({ do: 'set-hp', target: jun, hp: 1 })).toMatchObject({ is: 'refused' });
    expect((await gm.settled()).traffic).toHaveLength(heard);
  });

  test.each([
    [null, 'expected object'],
    [{ id: 'short', command: say('Hello') }, 'id: is not a command id'],
    [{ id: 'long-enough', command: { do: 'fly' } }, 'is not a command'],
    [{ id: 'long-enough', command: { do: 'move', by: 'mara', path: [[1, -1]] } }, 'command.path.0.1'],
    [{ id: 'long-enough', command: say('x'.repeat(LIMITS.chatLength + 1)) }, 'at most 2000 characters'],
  ])('that are malformed get a refusal that names the fault (%#)', async (envelope, fault) => {
    const { gm } = await openSample(server.host);
    expect(await gm.socket.emitWithAck('command', envelope)).toEqual({
      is: 'refused',
      reason: expect.stringContaining(fault),
    });
  });

  test('need no callback, and no message harms the connection', async () => {
    const { gm } = await openSample(server.host);
    for (const name of ['command', 'history', 'point', 'unheard-of']) gm.socket.emit(name).emit(name, 7, 'no callback');
    gm.socket.emit('command', { id: 'no-callback', command: say('Still here') });
    expect((await gm.settled()).log.at(-1)?.card).toMatchObject({ text: 'Still here' });
  });

  test('past the size limit drop only their own connection', async () => {
    const { join, gm } = await openSample(server.host);
    const ann = await join('Ann');
    await expect(ann.send(say('x'.repeat(HOSTING_LIMITS.messageBytes)))).rejects.toThrow('disconnected');
    expect(await gm.send(say('Still here'))).toEqual({ is: 'done' });
  });

  test('act once when they are resent, even if the rules would now refuse them', async () => {
    const { id, join, gm } = await openSample(server.host);
    const [second, ann] = [await server.host.sit(id), await join('Ann')];
    const replies = await Promise.all([gm, second, gm].map((tab) => tab.send(say('/roll 1d20'), 'one-roll')));
    const remove = { do: 'remove' as const, target: gm.creature('Jun Okada').id };
    replies.push(await gm.send(remove, 'one-removal'), await gm.send(remove, 'one-removal'));
    expect(replies).toEqual(Array(5).fill({ is: 'done' }));
    expect(gm.log.filter(({ card }) => card.is === 'dice')).toHaveLength(1);
    expect(await ann.send(say('Mine'), 'one-roll')).toMatchObject({ is: 'refused' });
  });
});

test('undo restores the records and strikes the cards through, asking first about later actions', async () => {
  const { id, join, gm } = await openSample(server.host);
  const ann = await join('Ann');
  const mara = gm.creature('Mara Voss');
  const first = await gm.play({ do: 'damage', target: mara.id, amount: 3, type: 'fire' });
  const second = await gm.play({ do: 'set-hp', target: mara.id, hp: 2 });
  expect(await gm.send({ do: 'undo', action: first })).toMatchObject({ is: 'confirm', also: [{ action: second }] });
  await gm.play({ do: 'undo', action: first, confirmed: [second] });
  for (const tab of [await ann.settled(), await server.host.sit(id)]) {
    expect(tab.creature('Mara Voss').hp).toBe(mara.hp);
    expect(new Set(tab.log.filter(({ action }) => action === first).map(({ undone }) => undone))).toEqual(
      new Set([true]),
    );
  }
  expect(await gm.send({ do: 'undo', action: first })).toMatchObject({ is: 'refused' });
});

test('tabs that connect in the thick of play hold what a fresh load shows', async () => {
  const { id, join, gm } = await openSample(server.host);
  const ann = await join('Ann', 'Mara Voss');
  await gm.play({ do: 'start-combat', scene: campaignOf(gm.view).scene });
  const target = gm.creature('Mara Voss').id;
  const tabs = [ann];
  for (let round = 1; round <= 4; round++) {
    const arriving = ann.browser.sit(id);
    await Promise.all(
      [1, 2, 3].flatMap((hp) => [gm.play({ do: 'set-hp', target, hp }), ann.play(say(`Round ${round}`))]),
    );
    tabs.push(Object.assign(await arriving, { browser: ann.browser }));
  }
  const fresh = await ann.browser.sit(id);
  for (const tab of tabs) {
    const { view, log, present } = await tab.settled();
    expect({ view, log, present }).toEqual({ view: fresh.view, log: fresh.log, present: fresh.present });
  }
});

describe('secrets', () => {
  test('whispers and secret rolls reach only their audience, live and in history', async () => {
    const { id, join, gm } = await openSample(server.host);
    const [ann, bob] = [await join('Ann'), await join('Bob')];
    await gm.play(say('/whisper Ann The safe is behind the painting'));
    await gm.play(say('/gmroll 7d13'));
    for (let count = 0; count < LOG_PAGE; count++) await bob.play(say(`Chatter ${count}`));
    const told = [];
    for (const [live, browser] of [
      [gm, server.host],
      [ann, ann.browser],
      [bob, bob.browser],
    ] as const) {
      const fresh = await browser.sit(id);
      const earlier = await fresh.history(fresh.log[0]?.id ?? '');
      expect([...earlier.entries, ...fresh.log]).toEqual((await live.settled()).log);
      told.push(['painting', '7d13'].filter((secret) => JSON.stringify(live.traffic).includes(secret)));
    }
    expect(told).toEqual([['painting', '7d13'], ['painting'], []]);
  });

  test('a player is sent nothing at all about the hidden Lookout', async () => {
    const { id, join, gm } = await openSample(server.host);
    const ann = await join('Ann', 'Mara Voss');
    const lookout = gm.creature('Lookout');
    const heard = ann.traffic.length;
    const wound = await gm.play({ do: 'set-hp', target: lookout.id, hp: 1 });
    await gm.play({ do: 'edit-creature', target: lookout.id, name: 'Lookout on the roof' });
    expect((await ann.settled()).traffic).toHaveLength(heard);

    const { also } = (await gm.send({ do: 'undo', action: wound })) as { also: { action: string }[] };
    await gm.play({ do: 'undo', action: wound, confirmed: also.map(({ action }) => action) });
    const { scene } = lookout;
    await gm.play({ do: 'start-combat', scene });
    for (const _ of Object.keys(gm.view.creatures)) await gm.play({ do: 'next-turn', scene });
    const traffic = JSON.stringify([(await ann.settled()).traffic, (await ann.browser.sit(id)).traffic]);
    for (const secret of ['lookout', lookout.id, wound])
      expect(traffic.toLowerCase()).not.toContain(secret.toLowerCase());
    expect(ann.received('update')).not.toContainEqual({ changes: [], log: [], undone: [] });
  });
});

test('a ping reaches the table only from the scene that is on it', async () => {
  const { join, gm } = await openSample(server.host);
  const [ann, elsewhere] = [await join('Ann'), await openSample(server.host)];
  const { scene } = campaignOf(gm.view);
  gm.socket.emit('point', { scene: 'another', at: [1, 1] });
  gm.socket.emit('point', { scene, at: [-5, 1] });
  gm.socket.emit('point', { scene, at: [2.5, 3] });
  for (const tab of [gm, ann]) {
    expect((await tab.settled()).received('pinged')).toEqual([{ scene, at: [2.5, 3], seat: GM_SEAT }]);
  }
  expect((await elsewhere.gm.settled()).received('pinged')).toEqual([]);
});

test('a drag is shown only to others who know of the token', async () => {
  const { join, gm } = await openSample(server.host);
  const [ann, bo] = [await join('Ann', 'Mara Voss'), await join('Bo', 'Jun Okada')];
  const { scene } = campaignOf(gm.view);
  const open = [12.5, 10.5];
  const hold = (tab, name, at) => tab.socket.emit('point', { scene, at, drag: { token: gm.creature(name).id } });
  hold(gm, 'Lookout', open);
  hold(gm, 'Goon', open);
  await gm.settled();
  hold(ann, 'Jun Okada', open);
  hold(ann, 'Mara Voss', open);
  await ann.settled();
  const watched = async (tab) =>
    (await tab.settled()).received('pinged').map(({ drag, at }) => [gm.view.creatures[drag.token].name, at]);
  expect(await watched(gm)).toEqual([['Mara Voss', open]]);
  expect(await watched(ann)).toEqual([['Goon', open]]);
  expect(await watched(bo)).toEqual([
    ['Goon', open],
    ['Mara Voss', open],
  ]);
});

test('pings stay within the scene that their sender sees', async () => {
  const { join, gm } = await openSample(server.host);
  const [ann, bo] = [await join('Ann', 'Mara Voss'), await join('Bo', 'Jun Okada')];
  const warehouse = campaignOf(gm.view).scene;
  await gm.play({ do: 'new-scene', name: 'Roof' });
  const roof = campaignOf(gm.view).scene;
  await gm.play({ do: 'bring-party', scene: roof, near: [5, 5], creatures: [gm.creature('Jun Okada').id] });
  for (const scene of [warehouse, roof]) ann.socket.emit('point', { scene, at: [1, 1] });
  await ann.settled();
  gm.socket.emit('point', { scene: roof, at: [2, 2], look: true });
  const pinged = async (tab) => (await tab.settled()).received('pinged').map(({ scene }) => scene);
  expect([await pinged(gm), await pinged(ann), await pinged(bo)]).toEqual([[roof], [warehouse], [roof]]);
});
