import { type Command, CreatureCommand, changesBetween, execute, GmCommand, HOSTING_LIMITS } from '@setpiece/shared';
import fc from 'fast-check';
import fastify from 'fastify';
import { beforeAll, describe, expect, test } from 'vitest';
import { Allowances } from '../src/web/allowance.ts';
import { ROUTES } from '../src/web/app.ts';
import { commandsOf, verbsOf } from './support/arbitrary.ts';
import { Browser } from './support/browser.ts';
import { openSample, useServer } from './support/server.ts';

const server = useServer({ rateLimit: 0 });
const strict = useServer({ rateLimit: 2 });

/** A table in mid-fight, and everyone who should not have the run of it. */
async function besieged() {
  const [ours, theirs] = [await openSample(server.host), await openSample(server.host)];
  const [ann, bo, cy] = [
    await ours.join('Ann', 'Mara Voss'),
    await ours.join('Bo', 'Jun Okada'),
    await ours.join('Cy'),
  ];
  await ours.gm.play({ do: 'remove-seat', seat: cy.seat });
  const action = await ours.gm.play({ do: 'start-combat', scene: 'first-scene' });
  const otherGm = new Browser(server.url);
  await otherGm.open((await theirs.links()).personal);
  // Each also tries its own secret under the name of this table's cookie.
  const [name] = ann.browser.cookies.keys();
  otherGm.cookies.set(name, [...otherGm.cookies.values()][0]);
  const gm = new Browser(server.url);
  await gm.open((await ours.links()).personal);
  const outsiders = { stranger: new Browser(server.url), 'removed player': cy.browser, 'other GM': otherGm };
  return { ...ours, theirs, ann, bo, cy, action, outsiders, browsers: { ...outsiders, player: ann.browser, gm } };
}

let table: Awaited<ReturnType<typeof besieged>>;
beforeAll(async () => {
  table = await besieged();
});

describe('every command', () => {
  const verbs = verbsOf();
  /** They make something new, and so name nothing that is anybody's. */
  const OPEN_TO_PLAYERS = ['make-hero', 'import-hero'];
  const ranked = new Set([...verbsOf(GmCommand).keys(), ...verbsOf(CreatureCommand).keys()]);
  const needsRank = (verb: string) => ranked.has(verb) && !OPEN_TO_PLAYERS.includes(verb);

  const examples = new Map<string, Command>();

  /** All that it names is somebody else's. */
  function aimedAtOthers(verb: string) {
    if (examples.has(verb)) return examples.get(verb);
    const ids = { scene: 'first-scene', seat: table.bo.seat, action: table.action };
    const [command] = commandsOf(verbs.get(verb), (field) => fc.constant(ids[field] ?? 'jun-okada'), 1, 1);
    expect(command, `an example of ${verb}`).toBeDefined();
    examples.set(verb, command);
    return command;
  }

  test.each([...verbs.keys()])(
    '%s gives a player no hold on what is not theirs, and a removed one none',
    async (verb) => {
      const { gm, ann, cy } = table;
      const [command, before] = [aimedAtOthers(verb), (await gm.settled()).view];
      const reply = await ann.send(command);
      if (needsRank(verb))
        expect(reply).toEqual({ is: 'refused', reason: expect.stringMatching(/the GM|not .*yours/) });
      const touched = changesBetween((await gm.settled()).view, before).filter(({ record }) => record);
      expect(touched.filter(({ id }) => id !== ann.seat)).toEqual([]);

      // Its connection is gone, but a command of its may still have been waiting in the queue.
      expect(execute(gm.view, { id: 'too-late', seat: cy.seat, command }, { dice: () => 1 })).toEqual({
        is: 'refused',
        reason: 'You have no seat at this table.',
      });
    },
  );

  test.each(['stranger', 'removed player', 'other GM'])('from the %s goes unheard', async (who) => {
    const heard = (await table.gm.settled()).traffic.length;
    for (const transport of ['websocket', 'polling'])
      await expect(table.outsiders[who].sit(table.id, transport)).rejects.toThrow('no seat at this table');

    // A program need not wait to be seated before it sends.
    const tab = table.outsiders[who].knock(table.id);
    await new Promise((resolve) => tab.socket.io.once('open', resolve));
    const closed = new Promise((resolve) => tab.socket.io.once('close', resolve));
    for (const verb of verbs.keys())
      tab.socket.io.engine.write(
        `2${JSON.stringify(['command', { id: `forced-${verb}`, command: aimedAtOthers(verb) }])}`,
      );
    await closed;
    expect(tab.traffic).toEqual([]);
    expect((await table.gm.settled()).traffic).toHaveLength(heard);
  });
});

describe('every route', () => {
  const CAMPAIGN = '/api/campaigns/:campaign';

  /** The least that it takes. `link` routes need their own secret, which none of these people is given. */
  const DOORS = {
    'GET /': 'anyone',
    'GET /join/:secret': 'anyone',
    'GET /table/:campaign': 'anyone',
    'GET /host/:secret': 'link',
    'GET /seat/:secret': 'link',
    'GET /api/invitations/:secret': 'link',
    'POST /api/invitations/:secret': 'link',
    'GET /api/campaigns': 'host',
    'POST /api/campaigns': 'host',
    'GET /api/deleted-campaigns': 'host',
    'POST /api/imports': 'host',
    'GET /api/backup': 'host',
    [`GET ${CAMPAIGN}/links`]: 'player',
    [`GET ${CAMPAIGN}/maps/:file`]: 'player',
    [`GET ${CAMPAIGN}/pictures/:file`]: 'player',
    [`POST ${CAMPAIGN}/invitation`]: 'gm',
    [`POST ${CAMPAIGN}/maps`]: 'gm',
    [`GET ${CAMPAIGN}/map-progress`]: 'gm',
    [`POST ${CAMPAIGN}/pictures`]: 'gm',
    [`POST ${CAMPAIGN}/portraits`]: 'player',
    [`GET ${CAMPAIGN}/export`]: 'gm',
    [`GET ${CAMPAIGN}/restore-points`]: 'gm',
    [`POST ${CAMPAIGN}/restore-points`]: 'gm',
    [`POST ${CAMPAIGN}/restore-points/:point/go-back`]: 'gm',
    [`POST ${CAMPAIGN}/restore-points/:point/remove`]: 'gm',
    [`POST ${CAMPAIGN}/delete`]: 'gm',
    [`POST ${CAMPAIGN}/undelete`]: 'gm',
  };
  const ADMITTED = { host: [], gm: ['gm'], player: ['gm', 'player'] };

  async function attempt(browser: Browser, route: string) {
    const [method, pattern] = route.split(' ');
    const path = pattern.replace(':campaign', table.id).replace(/:\w+/, '0'.repeat(32));
    const sending = { method, headers: { 'content-type': 'application/json' }, body: '{"name":"Mine"}' };
    const response = await browser.open(path, method === 'GET' ? {} : sending);
    await response.arrayBuffer();
    return response;
  }

  test('is in the table of doors', () => {
    const [app, found] = [fastify({ exposeHeadRoutes: false }), []];
    app.addHook('onRoute', ({ method, url }) => void found.push(`${method} ${url}`));
    for (const routes of ROUTES) routes(app, {});
    expect(found.sort()).toEqual(Object.keys(DOORS).sort());
  });

  const guarded = Object.entries(DOORS).filter(([, least]) => least !== 'anyone');
  test.each(guarded)('%s opens only to the %s', async (route, least) => {
    for (const [who, browser] of Object.entries(table.browsers)) {
      const { status, headers } = await attempt(browser, route);
      if (least === 'link') expect([404, '/?problem=link'], who).toContain(headers.get('location') ?? status);
      else expect(![401, 403].includes(status), `${who} gets ${status}`).toBe(ADMITTED[least].includes(who));
      expect([headers.get('set-cookie'), status < 500], who).toEqual([null, true]);
    }
  });

  test.each(Object.keys(DOORS).filter((route) => route.startsWith('POST')))(
    '%s is shut to another site’s page, even in the host’s browser',
    async (route) => {
      for (const origin of ['http://elsewhere.test', 'null'])
        expect((await attempt(server.host.with({ origin }), route)).status).toBe(403);
    },
  );

  test('that names a restore point keeps to its own campaign', async () => {
    const [point] = (await server.host.post(`/api/campaigns/${table.id}/restore-points`, { name: 'Ours' })).body;
    for (const verb of ['go-back', 'remove']) {
      const path = `/api/campaigns/${table.theirs.id}/restore-points/${point.id}/${verb}`;
      expect((await table.outsiders['other GM'].post(path, {})).status).toBe(404);
    }
  });
});

describe('limits', () => {
  const say = (text: string) => ({ do: 'say' as const, text });

  test('a seat may run ahead of its rate by a burst, and earns it back', () => {
    const allowances = new Allowances(4);
    const taken = (seat: string, now: number) =>
      Array.from({ length: 100 }).filter(() => allowances.take(seat, 1, now)).length;
    expect([taken('ann', 100), taken('ann', 100), taken('bo', 100), taken('ann', 102), taken('ann', 999)]).toEqual([
      40, 0, 40, 8, 40,
    ]);
  });

  test('a flood is refused in words, and costs the rest of its table nothing', async () => {
    const { join, gm } = await openSample(strict.host);
    const ann = await join('Ann');
    const replies = await Promise.all(Array.from({ length: 500 }, (_, count) => ann.send(say(`Flood ${count}`))));
    expect(replies).toContainEqual({ is: 'refused', reason: expect.stringContaining('2 messages a second') });
    await gm.play(say('Calm down'));
    const told = gm.log.filter(({ card }) => card.is === 'chat');
    expect(told).toHaveLength(replies.filter(({ is }) => is === 'done').length + 1);
  });

  test.each([
    ['are saved', say('Flood')],
    ['are refused', say('/roll 9999d9999')],
  ])('another table is answered in the midst of a backlog of commands that %s', async (_, command) => {
    const [loud, quiet] = [await openSample(server.host), await openSample(server.host)];
    let answered = 0;
    const flood = Array.from({ length: 200 }, () => loud.gm.send(command).then(() => answered++));
    await flood[0];
    await quiet.gm.play(say('Hello'));
    expect(answered).toBeLessThan(flood.length);
    await Promise.all(flood);
  });

  test('a seat has only so many tabs', async () => {
    const { id } = await openSample(server.host);
    for (let tabs = 1; tabs < HOSTING_LIMITS.tabs; tabs++) await server.host.sit(id);
    await expect(server.host.sit(id)).rejects.toThrow('open in 20 tabs');
  });
});
