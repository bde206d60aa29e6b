import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { findChromium } from '../scripts/chromium.mjs';
import { chase, warehouse } from './forecast-scenes.ts';

/** It runs where a GM's forecast does, in a fresh Web Worker with nothing warmed up or worked out beforehand. */
const inWorker = ({ code, state }: { code: string; state: string }): Promise<object> =>
  new Promise((resolve, reject) => {
    const script = new Blob([code, `postMessage(bench.measure(${state}))`], { type: 'text/javascript' });
    const worker = new Worker(URL.createObjectURL(script));
    worker.addEventListener('message', ({ data }) => resolve(data));
    worker.addEventListener('error', ({ message }) => reject(new Error(message)));
  });

const { outputFiles } = await build({
  entryPoints: [`${import.meta.dirname}/forecast-worker.ts`],
  bundle: true,
  write: false,
  globalName: 'bench',
});
const code = outputFiles.map(({ text }) => text).join('');
const browser = await chromium.launch({ executablePath: findChromium() });
try {
  const page = await browser.newPage();
  const session = await browser.newBrowserCDPSession();
  const cpuSeconds = async (): Promise<number> =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce((total, { cpuTime }) => total + cpuTime, 0);
  const rows: object[] = [];
  for (const [name, table] of Object.entries({ fight: warehouse(), chase: chase() })) {
    const before = await cpuSeconds();
    const row = await page.evaluate(inWorker, { code, state: JSON.stringify(table.state) });
    rows.push({ name, ...row, 'CPU seconds': Math.round(((await cpuSeconds()) - before) * 10) / 10 });
  }
  console.log(`Chromium ${browser.version()} on ${cpus()[0]?.model}`);
  console.table(rows);
} finally {
  await browser.close();
}
