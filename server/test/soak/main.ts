// Bots play over real sockets while servers, lines and databases fail. The seed fixes the faults and the bots' whims.
import { setTimeout } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { pickFrom } from '../../../shared/test/bot/choices.ts';
import { seeded } from '../../../shared/test/table.ts';
import { openStore } from '../../src/storage/open.ts';
import type { Browser } from '../support/browser.ts';
import { hostAt, openSample } from '../support/sample.ts';
import { checkStored, checkView } from './audit.ts';
import { Bot, Ledger } from './bot.ts';
import { Rig } from './rig.ts';

const TABLES = 2;
const KILLS_BETWEEN_CHECKS = 5;
const PATIENCE_SECONDS = 240;

const options = new Command('pnpm soak')
  .option('--kills <number>', 'on each database', Number, 100)
  .option('--seed <number>', 'of the faults', Number, 1)
  .addOption(new Option('--database <name>', 'only this one').choices(['pglite', 'postgres']))
  .parse()
  .opts();

async function seatTable(rig: Rig, host: Browser, seed: number) {
  const { id, join, gm } = await openSample(host);
  const [ann, bo] = [await join('Ann', 'Mara Voss'), await join('Bo', 'Jun Okada')];
  for (const tab of [gm, ann, bo]) tab.leave();
  const ledger = new Ledger();
  const bots = Object.entries({ gm: host, ann: ann.browser, bo: bo.browser }).map(([name, browser], index) => {
    const browsers = rig.servers.map(({ line }) => browser.with({}, `http://127.0.0.1:${line.port}`));
    return new Bot(name, id, browsers, ledger, seeded(seed * 10 + index));
  });
  return { id, ledger, bots };
}

interface Storm {
  random(): number;
  count(what: string): void;
  /** Waits until the bots have got some more commands through, however slow the machine. */
  play(): Promise<void>;
}

/** Everything that goes wrong around one kill. The databases fail in turn, so that a short run has each fault. */
async function wreak(rig: Rig, round: number, { random, count, play }: Storm) {
  const server = pickFrom(random)(rig.servers);
  // The number of connections varies from run to run, and must not shift the later faults.
  const chance = seeded(random() * 2 ** 32);
  await play();
  for (const { line } of rig.servers) line.cut(() => chance() < 0.2);
  await play();
  const [name, daemon] = [['PostgreSQL', rig.postgres], ['Redis', rig.redis], []][round % 3];
  if (daemon) {
    await daemon.crash();
    await setTimeout(random() * 1500);
    await daemon.restart();
    count(`${name} crashes`);
    await play();
  }
  await rig.end(server, 'SIGKILL');
  if (random() < 0.15) {
    rig.start(server);
    await setTimeout(random() * 2000);
    await rig.end(server, 'SIGKILL');
    count('more kills while starting');
  }
  await rig.start(server).ready();
}

async function within<T>(work: Promise<T>) {
  const late = setTimeout(PATIENCE_SECONDS * 1000, undefined, { ref: false });
  return Promise.race([work, late.then(() => Promise.reject(new Error('The table did not recover')))]);
}

async function soak(rig: Rig, database: string) {
  const [faults, jitter] = [seeded(options.seed), seeded(-options.seed)];
  const host = await hostAt(await rig.open(database));
  const tables = [];
  for (let index = 0; index < TABLES; index++) tables.push(await seatTable(rig, host, options.seed * TABLES + index));
  const bots = tables.flatMap((table) => table.bots);
  for (const { line } of rig.servers) line.delay = () => (jitter() < 0.1 ? jitter() * 150 : 0);
  const tally = new Map<string, number>();
  const count = (what: string, more = 1) => tally.set(what, (tally.get(what) ?? 0) + more);
  const acknowledged = () => tables.reduce((sum, { ledger }) => sum + ledger.done.size, 0);
  async function play(commands = 5 + faults() * 30) {
    for (const goal = acknowledged() + commands; acknowledged() < goal; ) await setTimeout(7);
  }

  for (let kills = 0; kills < options.kills; ) {
    let isPlaying = true;
    const playing = bots.map(async (bot) => {
      while (isPlaying) await Promise.all([bot.act(), setTimeout(60)]);
    });
    const wreaking = async () => {
      do await wreak(rig, kills, { random: faults, count, play });
      while (++kills < options.kills && kills % KILLS_BETWEEN_CHECKS > 0);
      // A view that came whole with the last reconnection would prove little.
      await play(40);
      isPlaying = false;
    };
    await within(Promise.all([...playing, wreaking()]));
    await within(Promise.all(bots.map(checkView)));
    count('views equal to a fresh load', bots.length);
  }

  for (const bot of bots) bot.leave();
  for (const server of rig.servers) await rig.end(server, 'SIGTERM');
  const { database: stored } = await openStore({ data: rig.data, databaseUrl: rig.postgres?.url });
  for (const { id, ledger } of tables) {
    await checkStored(stored.sql, id, ledger);
    count('acknowledged commands, each stored once', ledger.done.size);
    count('refused, none stored', ledger.refused.size);
    count('resends', ledger.resends);
    count('replies that it could not be saved', ledger.unreached);
  }
  await stored.close();
  return [...tally].map(([what, number]) => `${number} ${what}`).join('; ');
}

for (const database of options.database ? [options.database] : ['pglite', 'postgres']) {
  const rig = new Rig();
  const failure = await soak(rig, database).then(
    (tally) => console.log(`${database}, seed ${options.seed}: ${options.kills} kills; ${tally}.`),
    (error) => error,
  );
  await rig.close();
  if (failure) {
    console.error(`The soak failed on ${database}, seed ${options.seed}:`, failure);
    process.exit(1);
  }
}
process.exit(0);
