import type { Picture } from '@setpiece/shared';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Mosaic, PIXELS_HELD } from '../../src/map/picture/mosaic.ts';

/** 100 by 76 squares of 140 pixels, in 28 by 21 tiles. */
const picture: Picture = { file: 'art', pixels: [14_000, 10_640], tile: 512, at: [0, 0], size: [100, 76] };
const screenAt = (left: number, top: number) => ({ left, top, right: left + 10, bottom: top + 6 });
const everything = () => true;

let asked: { level: number; tiles: number[] }[];
let status: number;

beforeEach(() => {
  [asked, status] = [[], 200];
  vi.useFakeTimers();
  vi.stubGlobal('createImageBitmap', async () => ({ close() {} }));
  const canvas = () => ({
    getContext() {
      return { canvas: this, drawImage() {} };
    },
  });
  vi.stubGlobal('document', { createElement: canvas });
  vi.stubGlobal('fetch', async (url: string) => {
    const query = new URLSearchParams(url.split('?')[1]);
    const tiles = (query.get('at') ?? '').split(',').map(Number);
    asked.push({ level: Number(query.get('level')), tiles });
    return { ok: status === 200, status, arrayBuffer: async () => new ArrayBuffer(4 * tiles.length) };
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const settle = () => vi.advanceTimersByTimeAsync(10);
const newMosaic = () => new Mosaic(picture, 'tiles', () => {});

test('the whole coarse level comes first, in a few requests, and then what is on the screen', async () => {
  newMosaic().lookAt(picture, screenAt(0, 0), 140, everything);
  await settle();
  expect(asked.map(({ level }) => level)).toEqual([4, 4, 4, 4, 0, 0]);
  expect(new Set(asked.slice(0, 4).flatMap(({ tiles }) => tiles)).size).toBe(28 * 21);
});

test('only allowed tiles are asked for, and each new one once', async () => {
  const mosaic = newMosaic();
  for (const explored of [[0], [0], [0, 1]]) {
    mosaic.lookAt(picture, screenAt(0, 0), 140, (index) => explored.includes(index));
    await settle();
  }
  expect(asked.map(({ level, tiles }) => `${level}: ${tiles}`)).toEqual(['4: 0', '0: 0', '4: 1', '0: 1']);
});

test('a tour of the whole map at its finest keeps what is held bounded', async () => {
  const mosaic = newMosaic();
  for (let screen = 0; screen < 120; screen++) {
    mosaic.lookAt(picture, screenAt((screen % 10) * 10, Math.floor(screen / 10) * 6), 140, everything);
    await settle();
    expect(mosaic.pixelsHeld).toBeLessThanOrEqual(PIXELS_HELD);
  }
  expect(asked.filter(({ level }) => level === 4)).toHaveLength(4);
});

test('a request that fails is made again later', async () => {
  const mosaic = newMosaic();
  status = 503;
  mosaic.lookAt(picture, screenAt(0, 0), 140, (index) => index === 0);
  await settle();
  expect([mosaic.isFailing, asked.length]).toEqual([true, 2]);
  status = 200;
  await vi.advanceTimersByTimeAsync(10_000);
  expect([mosaic.isFailing, asked.length]).toEqual([false, 4]);
});
