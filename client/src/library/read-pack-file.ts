import { PACK_FILE, type PackFile } from '@setpiece/shared';
import { packIn } from '@setpiece/shared/library';

/** The pack in a file, or what is wrong with the file. */
export async function readPackFile(file: Blob): Promise<PackFile | string> {
  if (file.size > PACK_FILE.bytes) return `It is larger than a pack file can be (${PACK_FILE.bytes / 1e6} MB).`;
  const bytes = await file.arrayBuffer();
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    return error instanceof SyntaxError
      ? `It is not JSON: ${error.message}`
      : 'It is not UTF-8 text. Save it as UTF-8.';
  }
  return packIn(json);
}
