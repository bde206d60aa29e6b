import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { gunzipSync, gzipSync } from 'node:zlib';
import { extract, pack } from 'tar-stream';
import type { Browser } from './browser.ts';

type Files = Record<string, Buffer | string>;

export async function unpacked(archive: Buffer) {
  const files: Record<string, Buffer> = {};
  for await (const entry of Readable.from([gunzipSync(archive)]).pipe(extract()))
    files[entry.header.name] = await buffer(entry);
  return files;
}

export async function packed(files: Files) {
  const tar = pack();
  for (const [name, content] of Object.entries(files)) tar.entry({ name }, content);
  tar.finalize();
  return gzipSync(await buffer(tar));
}

export const rowsOf = (lines: Buffer | string) =>
  String(lines)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const linesOf = (rows: unknown[]) => rows.map((row) => `${JSON.stringify(row)}\n`).join('');

export const downloaded = async (browser: Browser, path: string) =>
  Buffer.from(await (await browser.open(path)).arrayBuffer());

export function importing(host: Browser, archive: Buffer) {
  const body = new FormData();
  body.set('file', new Blob([archive]), 'campaign.setpiece');
  return host.call('/api/imports', { method: 'POST', body });
}
