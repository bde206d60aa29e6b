import { PlainError } from '../errors.ts';
import type { Drawing } from './drawing.ts';
import { isPicture, measurePicture } from './picture.ts';
import { readUniversalVtt } from './universal-vtt.ts';

/** A bare picture does not say how large its squares are. */
export class NeedsColumns extends PlainError {
  constructor() {
    super('Say how many squares wide this picture is.', 422);
  }
}

const WANTED = 'Use a Universal VTT file (.dd2vtt, .uvtt or .df2vtt), or a PNG, JPEG or WebP picture.';

async function readBarePicture(bytes: Buffer, columns?: number): Promise<Drawing> {
  const picture = await measurePicture(bytes);
  if (columns === undefined) throw new NeedsColumns();
  const rows = (columns * picture.height) / picture.width;
  return { size: [columns, rows], inset: [0, 0], walls: [], doors: [], lights: [], picture, warnings: [] };
}

function parseObject(bytes: Buffer): object {
  const text = new TextDecoder().decode(bytes).trimStart();
  if (text === '') throw new PlainError('The file is empty. Export the map again.', 422);
  if (!text.startsWith('{')) throw new PlainError(`The file is not a map that Setpiece reads. ${WANTED}`, 415);
  try {
    return JSON.parse(text);
  } catch {
    throw new PlainError('The file is damaged or cut short: it is not valid JSON. Export the map again.', 422);
  }
}

/** Goes by the file's content, since its extension is often wrong. `columns` counts only for a bare picture. */
export async function readDrawing(bytes: Buffer, columns?: number): Promise<Drawing> {
  if (isPicture(bytes)) return readBarePicture(bytes, columns);
  const json = parseObject(bytes);
  if ('resolution' in json) return readUniversalVtt(json);
  throw new PlainError(`The file is JSON, but has no "resolution", so it is not Universal VTT. ${WANTED}`, 415);
}
