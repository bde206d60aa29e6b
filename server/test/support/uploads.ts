import { expect } from 'vitest';
import type { Browser } from './browser.ts';

export const refusal = (status: number, cause: string) => ({ status, body: { error: expect.stringContaining(cause) } });

export function postFiles(browser: Browser, path: string, ...files: Uint8Array[]) {
  const body = new FormData();
  for (const file of files) body.append('file', new Blob([file]), 'file');
  return browser.call(`/api/campaigns/${path}`, { method: 'POST', body });
}
