// The benchmark of docs/performance.md. All of it runs on loopback, in a temporary folder, and ends by itself.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { findPostgres, startPostgres } from '../scripts/postgres.mjs';
import { openStorage } from '../server/src/storage/open.ts';
import { floor, peer } from './baselines.ts';
import { compareJoins } from './join.ts';
import { type Contender, drive, type Figures, type Play, seatMore, type Timing } from './load.ts';
import { compareScenes } from './move.ts';
import { product } from './product.ts';
import { timeStrolls } from './stroll.ts';

const { quick } = parseArgs({ options: { quick: { type: 'boolean' } } }).values;
const [TABLES, MORE_TABLES, MOST_TABLES, SLOW_MILLISECONDS] = [200, 100, 2000, 100];
const FLAT_OUT: Timing = { warmUpSeconds: quick ? 5 : 10, seconds: quick ? 3 : 6, paceSeconds: 0 };
const PACED: Timing = { warmUpSeconds: quick ? 2 : 3, seconds: quick ? 6 : 12, paceSeconds: 1 };

const rounded = (figures: object): Record<string, number> =>
  Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Number(value.toFixed(2))]));

function show(title: string, rows: Record<string, object>): void {
  console.log(`\n${title}`);
  console.table(Object.fromEntries(Object.entries(rows).map(([name, figures]) => [name, rounded(figures)])));
}

/** One process takes both loads, so that it meets the second with its code compiled, as a server in use would. */
async function measure(contender: Contender, mostTables = TABLES): Promise<{ one: Figures; many: Figures[] }> {
  const server = await contender.start();
  try {
    const [tables, many] = [[] as Play[], [] as Figures[]];
    await seatMore(contender, server, tables, 1);
    const one = await drive(server, tables, FLAT_OUT);
    for (let count = TABLES; count <= mostTables; count += MORE_TABLES) {
      await seatMore(contender, server, tables, count);
      many.push(await drive(server, tables, PACED));
      if (many.at(-1).p99Ms > SLOW_MILLISECONDS) break;
    }
    return { one, many };
  } finally {
    await server.stop();
  }
}

async function run(data: string, databaseUrl: string): Promise<Record<string, number>> {
  const storage = await openStorage({ data, databaseUrl });
  try {
    const setpiece = product(storage, databaseUrl);
    const [bare, rival, ours] = [
      await measure(floor(databaseUrl)),
      await measure(peer),
      await measure(setpiece, quick ? TABLES : MOST_TABLES),
    ];
    show('One table, flat out', { Floor: bare.one, 'boardgame.io': rival.one, Setpiece: ours.one });
    show(`${TABLES} tables, a command a second each`, {
      Floor: bare.many[0],
      'boardgame.io': rival.many[0],
      Setpiece: ours.many[0],
    });
    if (!quick) {
      const ramp = ours.many.map((figures, place) => [`${TABLES + place * MORE_TABLES} tables`, figures]);
      show(`Setpiece, until p99 passes ${SLOW_MILLISECONDS} ms`, Object.fromEntries(ramp));
      show(
        'Joining a new campaign, and one of 100 scenes and 100,000 log entries',
        await compareJoins(setpiece, storage),
      );
      show('On open ground of 500 by 500 squares', timeStrolls());
    }
    const scenes = compareScenes(quick ? 60 : 300);
    show('A move: 2,000 walls and 200 tokens, and a tenth of that', scenes);
    return {
      throughputVsFloor: ours.one.perSecond / bare.one.perSecond,
      throughputVsPeer: ours.one.perSecond / rival.one.perSecond,
      p50VsFloor: ours.many[0].p50Ms / bare.many[0].p50Ms,
      p99VsFloor: ours.many[0].p99Ms / bare.many[0].p99Ms,
      largeVsSmall: Math.max(...Object.values(scenes).map(({ ratio }) => ratio)),
      rssMb: ours.many[0].rssMb,
    };
  } finally {
    await storage.database.close();
  }
}

/** Linux counts the ticks for which a virtual machine was ready to run, and its host ran another. */
function ticks(): { stolen: number; all: number } {
  const line = existsSync('/proc/stat') ? readFileSync('/proc/stat', 'utf8').split('\n')[0] : '';
  const counts = line.split(/ +/).slice(1, 9).map(Number);
  return { stolen: counts[7] ?? 0, all: counts.reduce((sum, count) => sum + count, 0) };
}

const programs = findPostgres();
if (!programs) {
  console.error('The benchmark needs PostgreSQL’s server programs, from which it starts a private database.');
  process.exit(1);
}
console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}.`);
const [postgres, data] = [await startPostgres(programs), mkdtempSync(join(tmpdir(), 'setpiece-bench-'))];
try {
  const before = ticks();
  const figures = await run(data, postgres.url);
  const { stolen, all } = ticks();
  const share = Math.round((100 * (stolen - before.stolen)) / (all - before.all));
  if (share > 0) console.log(`This virtual machine lost ${share}% of its time to others on its host.`);
  console.log(JSON.stringify(rounded(figures)));
} finally {
  await postgres.stop();
  rmSync(data, { recursive: true, force: true });
}
