import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { counted, tooManyBytes } from '@setpiece/shared';
import type { FastifyRequest } from 'fastify';
import { codeOf, isDiskFull, PlainError } from '../errors.ts';
import type { GivenFile } from '../maps/drawing.ts';

/** Room for the form's own headers and boundaries. */
const FORM_BYTES = 16_384;

/** An upload or a download that stands still for this long is dropped, or it would keep its place for ever. */
export const STALLED_MILLISECONDS = 5 * 60 * 1000;

/** Writes the files of a form into a folder as they arrive. `bytes` is for them all. */
export async function receiveFiles(
  request: FastifyRequest,
  folder: string,
  most: { bytes: number; files: number },
): Promise<[GivenFile, ...GivenFile[]]> {
  const tooLarge = new PlainError(tooManyBytes(most.bytes), 413);
  const missing = new PlainError('No whole file arrived. Send it as the field "file" of a multipart form.');
  if (Number(request.headers['content-length']) > most.bytes + FORM_BYTES) throw tooLarge;
  const files: GivenFile[] = [];
  request.socket.setTimeout(STALLED_MILLISECONDS);
  try {
    const limits = { fileSize: most.bytes, files: most.files, fields: 10 };
    for await (const { file, filename } of request.files({ limits })) {
      const path = join(folder, `given-${files.length}`);
      await pipeline(file, createWriteStream(path));
      if (file.truncated) throw tooLarge;
      files.push({ name: filename ?? '', path });
    }
  } catch (error) {
    const code = codeOf(error);
    if (error === tooLarge || code === 'FST_REQ_FILE_TOO_LARGE') throw tooLarge;
    if (isDiskFull(error)) throw error;
    throw code === 'FST_FILES_LIMIT'
      ? new PlainError(`Send at most ${counted(most.files, 'file')} at a time.`, 413)
      : missing;
  } finally {
    request.socket.setTimeout(0);
  }
  const [first, ...others] = files;
  if (!first) throw missing;
  return [first, ...others];
}
