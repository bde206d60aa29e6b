import { MAP_LIMITS } from '@setpiece/shared';
import { create } from 'zustand';
import { request } from '../connection/http.ts';
import { campaignPath } from '../connection/index.ts';
import { notify } from '../ui/notices.ts';

export type MapUpload =
  | { is: 'idle' }
  | { is: 'measuring'; file: File; columns?: number; refusal?: string }
  | { is: 'sending'; file: File; share: number }
  | { is: 'refused'; file: File; refusal: string }
  | { is: 'added'; file: File; warnings: string[] };

export const useMapUpload = create<MapUpload>(() => ({ is: 'idle' }));

const become = (upload: MapUpload): void => useMapUpload.setState(upload, true);

/** The page's one file input. */
export const MAP_INPUT = 'map-file';

export const chooseMap = (): void => document.getElementById(MAP_INPUT)?.click();

export function closeUpload(): void {
  if (useMapUpload.getState().is !== 'sending') become({ is: 'idle' });
}

export function offerMap(file: File): void {
  if (useMapUpload.getState().is === 'sending') {
    notify('One map at a time: wait for this one to arrive.');
  } else if (file.size > MAP_LIMITS.bytes) {
    become({ is: 'refused', file, refusal: `A map file can be at most ${MAP_LIMITS.bytes / 2 ** 20} MB.` });
  } else if (file.type.startsWith('image/')) {
    become({ is: 'measuring', file });
  } else {
    sendMap(file);
  }
}

export async function sendMap(file: File, columns?: number): Promise<void> {
  const body = new FormData();
  body.append('file', file);
  const onProgress = (share: number): void => become({ is: 'sending', file, share });
  onProgress(0);
  const path = campaignPath(columns ? `maps?columns=${columns}` : 'maps');
  const added = await request<{ warnings: string[] }>(path, { body, onProgress });

  if (added.is === 'ok') {
    const { warnings } = added.body;
    become(warnings.length > 0 ? { is: 'added', file, warnings } : { is: 'idle' });
  } else if (added.needsColumns) {
    become({ is: 'measuring', file });
  } else {
    become({ is: columns ? 'measuring' : 'refused', file, columns, refusal: added.error });
  }
}
