import { content, HIGHEST_LEVEL, type Origin, talentsBy } from '@setpiece/shared';
import { printJson } from './print.ts';

const LISTED_KINDS = ['trait', 'talent', 'plan', 'trick', 'feat', 'origin'];

const inPack = <T extends object>(entries: Iterable<T>): (T & { pack: string })[] =>
  [...entries].map((entry) => ({ ...entry, pack: 'modern' }));

const plainOrigin = (origin: Origin): object => ({ ...origin, features: origin.features.map(({ id }) => id) });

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
    ),
  });
}
