import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { launch } from '../../e2e/support/launch.ts';
import { MOST_FIRST_BYTES, weigh } from '../../e2e/support/weight.ts';
import { findChromium } from '../../scripts/chromium.mjs';
import { Browser } from '../../server/test/support/browser.ts';
import { hostAt, openSample } from '../../server/test/support/sample.ts';
import type { Id } from '../../shared/src/game.ts';
import { playEvening } from './evening.ts';
import { aim, cameraOf, drag, heroOnScreen, pan, showBareStage } from './frames.ts';
import { HERO, paintPicture, storeTown } from './scene.ts';

const [MOST_FRAME_RATIO, MOST_GROWTH] = [1.5, 1.2];
const PATIENCE_MILLISECONDS = 15 * 60_000;
const VIEWPORT = { width: 1440, height: 900 };
/** Pixels to a square, as one plays. */
const CLOSE = 40;
const BIN = join(import.meta.dirname, '../../bin/setpiece.js');

const PARTS = ['frames', 'bytes', 'memory'];
const asked = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
if (asked.some((part) => !PARTS.includes(part))) throw new Error(`The parts are ${PARTS.join(', ')}.`);

const folder = await mkdtemp(join(tmpdir(), 'setpiece-bench-'));
const [data, picture] = [join(folder, 'data'), join(folder, 'town.jpg')];
const browser = await chromium.launch({ executablePath: findChromium() });
// With the browser gone, whatever is waiting on it fails, and the run cleans up.
setTimeout(() => browser.close(), PATIENCE_MILLISECONDS).unref();
const hosts = new Set<string>();
const rounded = (value: number): number => Math.round(value * 100) / 100;

async function newPage(): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  page.setDefaultTimeout(120_000);
  page.on('request', (request) => hosts.add(new URL(request.url()).host));
  page.on('websocket', (socket) => hosts.add(new URL(socket.url()).host));
  return page;
}

async function personalLink(visitor: Browser, campaign: Id): Promise<string> {
  const { personal } = (await visitor.call(`/api/campaigns/${campaign}/links`)).body;
  return visitor.url + new URL(personal).pathname;
}

async function closeIn(page: Page): Promise<void> {
  for (let camera = await cameraOf(page); camera.square < CLOSE; camera = await cameraOf(page)) {
    await page.mouse.move(...heroOnScreen(camera));
    await page.mouse.wheel(0, -100);
    await page.waitForTimeout(100);
  }
}

async function measureView(view: string, link: string, frame: (page: Page) => Promise<void>): Promise<object[]> {
  const page = await newPage();
  await page.goto(link);
  await page.getByTestId('map').waitFor();
  await frame(page);
  await page.waitForTimeout(3000);
  const camera = await cameraOf(page);
  const middle = heroOnScreen(camera);
  const gestures = { drag: await drag(page), aim: await aim(page), pan: await pan(page, middle) };
  await page.close();

  const barePage = await newPage();
  await showBareStage(barePage, picture, camera);
  // Its first frames prepare the picture, as the table's did while it was left to settle.
  await pan(barePage, middle);
  const bare = await pan(barePage, middle);
  await barePage.close();
  return Object.entries(gestures).map(([gesture, { interval, work }]) => ({
    view,
    gesture,
    ms: rounded(interval),
    bareMs: rounded(bare.interval),
    ratio: rounded(interval / bare.interval),
    workMs: rounded(work),
    bareWorkMs: rounded(bare.work),
  }));
}

async function measureFrames(host: Browser, campaign: Id): Promise<object> {
  const { invitation } = (await host.call(`/api/campaigns/${campaign}/links`)).body;
  const player = new Browser(host.url);
  await player.post(`/api/invitations/${invitation.split('/').at(-1)}`, { name: 'Ann' });
  const tab = await player.sit(campaign);
  await tab.play({ do: 'pick-hero', hero: HERO });
  tab.leave();
  const [gmLink, playerLink] = [await personalLink(host, campaign), await personalLink(player, campaign)];
  const selectHero = async (page: Page): Promise<void> => page.mouse.click(...heroOnScreen(await cameraOf(page)));
  const rows = [
    ...(await measureView('player', playerLink, async () => {})),
    ...(await measureView('GM, close', gmLink, (page) => selectHero(page).then(() => closeIn(page)))),
    ...(await measureView('GM, whole map', gmLink, selectHero)),
  ];
  console.table(rows);
  return { rows, met: rows.every(({ ratio }) => ratio <= MOST_FRAME_RATIO) };
}

async function measureSample(host: Browser): Promise<object> {
  const { id, gm, join: seat } = await openSample(host);
  const player = await seat('Ann', 'Mara Voss');
  player.leave();
  const page = await newPage();
  const weight = await weigh(page, await personalLink(player.browser, id));
  console.table([weight]);
  const bytes = { ...weight, met: weight.toShow <= MOST_FIRST_BYTES };
  const readings = asked.includes('memory') ? await playEvening(gm, page) : undefined;
  gm.leave();
  if (!readings) return { bytes };
  const grew = (what: 'lines' | 'heapBytes'): number => rounded(readings.at(-1)[what] / readings[0][what]);
  const growth = { log: grew('lines'), heap: grew('heapBytes') };
  return { bytes, memory: { readings, growth, met: Object.values(growth).every((one) => one <= MOST_GROWTH) } };
}

let server: ReturnType<typeof launch> | undefined;
try {
  const town = asked.includes('frames') && (await paintPicture(picture).then(() => storeTown(data, picture)));
  server = launch([BIN, '--port', '0', '--data', data], { SETPIECE_RATE_LIMIT: '0' });
  const host = await hostAt(await server.ready());
  const parts = {
    ...(town && { frames: await measureFrames(host, town) }),
    ...(asked.some((part) => part !== 'frames') && (await measureSample(host))),
  };
  // Addresses of data that the page already holds have no host.
  const otherHosts = [...hosts].filter((name) => name && name !== new URL(host.url).host);
  const met = otherHosts.length === 0 && Object.values(parts).every((part) => part.met);
  const machine = { cores: cpus().length, processor: cpus()[0]?.model, chromium: browser.version() };
  console.log(JSON.stringify({ ...parts, otherHosts, machine, met }));
  if (!met) process.exitCode = 1;
} finally {
  await browser.close();
  await server?.stop('SIGTERM');
  await rm(folder, { recursive: true, force: true });
}
