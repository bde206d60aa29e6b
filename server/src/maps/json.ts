import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Assembler } from 'stream-json/assembler.js';
import { parser, type Token } from 'stream-json/parser.js';
import { codeOf, PlainError } from '../errors.ts';

/** Well past what the most walls, doors and lights take. Text other than the picture counts by its length. */
const MOST_TOKENS = 2_000_000;
const CHARACTERS_IN_TOKEN = 8;

/** How much base64 is gathered before it is decoded. */
const BATCH = 2 ** 18;

const DATA_URL = /^data:[\w/]+;base64,/;

/** Builds the file's object, and yields the bytes of its top-level `image` instead of keeping them. */
async function* divert(tokens: AsyncIterable<Token>, json: Assembler): AsyncGenerator<Buffer> {
  let [text, count] = ['', 0];
  const isImage = (): boolean => json.depth === 1 && json.key === 'image';
  const decoded = (isLast: boolean): Buffer => {
    const digits = text.replace(DATA_URL, '').replace(/\s/g, '');
    // Four digits make three bytes, so the odd ones wait for the next batch.
    const whole = isLast ? digits.length : digits.length - (digits.length % 4);
    text = digits.slice(whole);
    return Buffer.from(digits.slice(0, whole), 'base64');
  };
  for await (const token of tokens) {
    if (token.name === 'stringChunk') {
      text += token.value;
      if (!isImage()) count += token.value.length / CHARACTERS_IN_TOKEN;
      else if (text.length > BATCH) yield decoded(false);
    } else if (token.name === 'endString') {
      if (isImage()) yield decoded(true);
      json.stringValue(text);
      text = '';
    } else {
      json.consume(token);
      count++;
    }
    if (count > MOST_TOKENS) throw new PlainError('The file holds far more than a map of 20,000 walls would.', 413);
  }
}

/**
 * Reads a map's JSON a piece at a time, since parsing 140 MB at once would stall every table. The picture that it
 * holds is written to `imagePath`, which stays empty if there is none.
 */
export async function readJson(path: string, imagePath: string): Promise<object> {
  const json = new Assembler<object>();
  await pipeline(
    createReadStream(path),
    parser.asStream({ streamValues: false, packStrings: false }),
    (tokens: AsyncIterable<Token>) => divert(tokens, json),
    createWriteStream(imagePath),
  ).catch((error: unknown) => {
    if (error instanceof PlainError || codeOf(error)) throw error;
    throw new PlainError('The file is damaged or cut short: it is not valid JSON. Export the map again.', 422);
  });
  return json.current ?? {};
}
