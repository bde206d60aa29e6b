import { content } from '@setpiece/shared';
import { printJson } from './print.ts';

const LISTED_KINDS = ['trait', 'talent', 'plan', 'trick', 'feat'];

const inPack = <T extends object>(entries: Iterable<T>): (T & { pack: string })[] =>
  [...entries].map((entry) => ({ ...entry, pack: 'modern' }));

export function printContent(): Promise<void> {
  const features = [...content.features.values()].filter(({ kind }) => LISTED_KINDS.includes(kind));
  return printJson({
    npcs: inPack(content.npcs.values()),
    equipment: inPack(content.items.values()),
    vehicles: inPack(content.vehicles.values()),
    complications: inPack(
      [...content.complications.values()].map(({ setting, faces, complication }) => ({
        ...complication,
        setting,
        faces,
      })),
    ),
    features: inPack(
      features.map(({ id, name, kind, summary, automated }) => ({ id, name, kind, summary, automated })),
    ),
  });
}
