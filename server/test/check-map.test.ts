import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from '../../e2e/support/launch.ts';
import { line, pictureOf, vttFile } from './support/maps.ts';
import { emptyFolder } from './support/storage.ts';

function check(name: string, content?: Buffer) {
  const path = join(emptyFolder(), name);
  if (content) writeFileSync(path, content);
  return launch(['--import', 'tsx', join(import.meta.dirname, '../src/main.ts'), 'check-map', path]).ended;
}

test('it prints a map from the picture’s corner, with nothing clipped, cut or dropped', async () => {
  const parts = {
    line_of_sight: [line([0, 2], [30, 2], [30, 2])],
    portals: [{ bounds: line([4, 2], [5, 2]), closed: true }],
    lights: [{ position: { x: 3, y: 3 }, range: 4.5 }],
  };
  const { code, stdout } = await check('Yard.txt', vttFile(parts, { map_origin: { x: 2.5, y: 1 } }));
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    {
      columns: 8,
      rows: 6,
      walls: [
        [-2.5, 1, 27.5, 1],
        [27.5, 1, 27.5, 1],
      ],
      doors: [[1.5, 1, 2.5, 1]],
      lights: [{ x: 0.5, y: 2, range: 4.5 }],
      warnings: [expect.stringContaining('no picture')],
    },
  ]);
});

test.each([
  ['no such file', async () => undefined],
  ['cut short', async () => (await pictureOf(300, 200)).subarray(0, -60)],
])('a bad file gives one line: %s', async (cause, content) => {
  const { code, stdout, stderr } = await check('Yard.png', await content());
  expect([code, stdout, stderr.split('\n')]).toEqual([1, '', [expect.stringContaining(cause), '']]);
});
