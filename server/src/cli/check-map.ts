import { mkdtemp, open, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { trimmed } from '@setpiece/shared';
import { codeOf, PlainError } from '../errors.ts';
import { proveArt } from '../maps/art.ts';
import { planMap } from '../maps/plan.ts';
import { readDrawing } from '../maps/read.ts';
import type { Segment } from '../maps/segments.ts';
import { printJson } from './print.ts';

const CAUSES: Record<string, string> = { ENOENT: 'there is no such file', EACCES: 'permission is denied' };

async function requireFile(path: string): Promise<void> {
  const unreadable = (cause?: string): PlainError => new PlainError(`Cannot read ${JSON.stringify(path)}: ${cause}.`);
  const file = await open(path).catch((error: unknown) => {
    throw unreadable(CAUSES[codeOf(error) ?? ''] ?? codeOf(error));
  });
  const found = await file.stat().finally(() => file.close());
  if (!found.isFile()) throw unreadable('it is not a file');
}

const endsOf = ({ from, to }: Segment): number[] => [...from, ...to].map(trimmed);

export async function checkMap(path: string): Promise<void> {
  await requireFile(path);
  const scratch = await mkdtemp(join(tmpdir(), 'setpiece-'));
  try {
    const drawing = await readDrawing([{ name: basename(path), path }], scratch);
    const { warnings } = planMap(drawing);
    if (drawing.art) await proveArt(drawing.art);
    await printJson({
      columns: trimmed(drawing.size[0]),
      rows: trimmed(drawing.size[1]),
      walls: drawing.walls.map(endsOf),
      doors: drawing.doors.map(endsOf),
      lights: drawing.lights.map(({ at: [x, y], range }) => ({ x: trimmed(x), y: trimmed(y), range: trimmed(range) })),
      warnings,
    });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
