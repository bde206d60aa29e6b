import { contentWith, HIGHEST_LEVEL, loadPacks, type Origin, PACKS, talentsBy } from '@setpiece/shared';
import { printJson } from './print.ts';

const LISTED_KINDS = ['trait', 'talent', 'plan', 'trick', 'feat', 'origin'];

/** The first catalogue that has the id, the main book's being in them all. */
function packOf(kind: 'npcs' | 'items' | 'vehicles' | 'perils' | 'features', id: string): string {
  if (contentWith([])[kind].has(id)) return 'modern';
  return PACKS.find((pack) => contentWith([pack])[kind].has(id)) ?? 'modern';
}

const inPack = <T extends { id: string }>(entries: Iterable<T>, kind?: Parameters<typeof packOf>[0]): object[] =>
  [...entries].map((entry) => ({ ...entry, pack: kind ? packOf(kind, entry.id) : 'modern' }));

const plainOrigin = (origin: Origin): { id: string; features: string[] } => ({
  ...origin,
  features: origin.features.map(({ id }) => id),
});

export async function printContent(): Promise<void> {
  await loadPacks();
  const content = contentWith(PACKS);
  const features = [...content.features.values()].filter(({ kind }) => LISTED_KINDS.includes(kind));
  return printJson({
    npcs: inPack(content.npcs.values(), 'npcs'),
    equipment: inPack(content.items.values(), 'items'),
    vehicles: inPack(content.vehicles.values(), 'vehicles'),
    perils: inPack(content.perils.values(), 'perils'),
    complications: inPack(
      [...content.complications.values()].map(({ setting, faces, complication }) => ({
        ...complication,
        setting,
        faces,
      })),
    ),
    classes: inPack(
      [...content.classes.values()].map((heroClass) => {
        const { id, name, summary, archetype, saves, equipment, grants } = heroClass;
        const talents = talentsBy(heroClass, HIGHEST_LEVEL).map((talent) => talent.id);
        return { id, name, summary, archetype: archetype.id, saves, equipment, grants, talents };
      }),
    ),
    backgrounds: inPack([...content.backgrounds.values()].map(plainOrigin)),
    professions: inPack([...content.professions.values()].map(plainOrigin)),
    features: inPack(
      features.map(({ id, name, kind, summary, automated }) => ({ id, name, kind, summary, automated })),
      'features',
    ),
  });
}
