import { MAP_LIMITS, type MapAdded, type MapReply, tooManyBytes } from '@setpiece/shared';
import { create } from 'zustand';
import { request } from '../../connection/http.ts';
import { campaignPath } from '../../connection/index.ts';
import { notify } from '../../ui/index.ts';

export type MapUpload =
  | { is: 'idle' }
  | { is: 'sending'; files: File[]; share: number }
  /** `picture` is the scene's own name for it. `refusal` is why the last one offered would not do. */
  | { is: 'wanting'; scene: File; picture?: string; refusal?: string }
  | { is: 'refused'; files: File[]; refusal: string }
  | MapAdded
  | (Omit<MapAdded, 'is'> & { is: 'fitting' });

export const useMapUpload = create<MapUpload>(() => ({ is: 'idle' }));

export const become = (upload: MapUpload): void => useMapUpload.setState(upload, true);

/** The page's one input for maps. */
export const MAP_INPUT = 'map-file';

export const chooseMap = (): void => document.getElementById(MAP_INPUT)?.click();

export const closeUpload = (): void => become({ is: 'idle' });

/** Takes a map, a map with its picture, or the picture that was asked for. */
export function offerMap(offered: File[]): void {
  const upload = useMapUpload.getState();
  if (upload.is === 'sending') notify('One map at a time: wait for this one to arrive.');
  else if (offered.length > 2) notify('Add one map at a time: one file, or a scene with its picture.');
  else void sendMap(upload.is === 'wanting' && offered.length === 1 ? [upload.scene, ...offered] : offered);
}

/** Without `ask`, a scene that lacks its picture is laid on a plain floor. */
export async function sendMap(files: File[], ask = true): Promise<void> {
  const before = useMapUpload.getState();
  const refuse = (refusal: string): void =>
    become(before.is === 'wanting' ? { ...before, refusal } : { is: 'refused', files, refusal });
  if (files.reduce((sum, { size }) => sum + size, 0) > MAP_LIMITS.fileBytes)
    return refuse(tooManyBytes(MAP_LIMITS.fileBytes));

  const body = new FormData();
  for (const file of files) body.append('file', file);
  const onProgress = (share: number): void => become({ is: 'sending', files, share });
  onProgress(0);
  const answer = await request<MapReply>(campaignPath(`maps?ask=${ask}`), { body, onProgress });

  const [scene] = files;
  if (answer.is === 'failed') refuse(answer.error);
  else if (answer.body.is === 'added')
    become({ ...answer.body, is: answer.body.grid === 'file' ? 'added' : 'fitting' });
  else if (scene) become({ is: 'wanting', scene, picture: answer.body.picture });
}
