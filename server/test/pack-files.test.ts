import { PACK_FILE, type PackFile } from '@setpiece/shared';
import { packIn } from '@setpiece/shared/library';
import { expect, test } from 'vitest';
import { EXAMPLE_PACK } from '../../shared/test/example-pack.ts';
import { openSample, useServer } from './support/server.ts';

const server = useServer();

test('a pack of the largest size, to the byte, goes through the socket from the GM alone', async () => {
  const items = Array.from({ length: 200 }, (_, at) => ({
    ...EXAMPLE_PACK.items[0],
    name: `Pass ${at}`,
    summary: '語'.repeat(386),
  }));
  const padded = (bytes: number): PackFile => {
    const file = { ...EXAMPLE_PACK, $schema: '', items };
    return { ...file, $schema: 'x'.repeat(bytes - Buffer.byteLength(JSON.stringify(file))) };
  };
  const file = padded(PACK_FILE.contentBytes);
  expect(packIn(file)).toEqual(file);
  expect(packIn(padded(PACK_FILE.contentBytes + 1))).toContain('at most 250 KB');

  const { gm, join } = await openSample(server.host);
  const ann = await join('Ann', 'Mara Voss');
  expect(await ann.send({ do: 'import-pack', file })).toEqual({ is: 'refused', reason: 'Only the GM can do that.' });
  expect(await gm.send({ do: 'import-pack', file, clashes: 'keep-both' })).toMatchObject({ is: 'done' });
  expect(Object.keys((await gm.settled()).view.copies)).toHaveLength(203);
  expect((await ann.settled()).view.copies).toEqual({});
});
