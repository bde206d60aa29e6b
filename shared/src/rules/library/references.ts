import { z } from 'zod';
import type { Content } from '../../engine/world.ts';
import type { Id, Item, StatBlock } from '../../model/index.ts';

/** What is wrong, and where in the thing that was checked. */
export interface Fault {
  path: readonly PropertyKey[];
  message: string;
}

/** "npcs[2].defense: …" */
export const placed = ({ path, message }: Fault): string =>
  path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message;

export const under = (place: readonly PropertyKey[], faults: readonly Fault[]): Fault[] =>
  faults.map(({ path, message }) => ({ path: [...place, ...path], message }));

function unknownIn(
  field: string,
  named: Id | Id[] | undefined,
  known: ReadonlyMap<Id, unknown>,
  noun: string,
): Fault[] {
  return [named ?? []]
    .flat()
    .flatMap((id, place) =>
      known.has(id)
        ? []
        : { path: Array.isArray(named) ? [field, place] : [field], message: `There is no ${noun} “${id}”.` },
    );
}

export const unknownInItem = ({ features, items }: Content, item: Item): Fault[] => [
  ...unknownIn('riders', item.riders, features, 'rider'),
  ...(item.is === 'kit' ? unknownIn('wieldedAs', item.wieldedAs, items, 'item') : []),
  ...(item.is === 'weapon'
    ? [...unknownIn('payload', item.payload, items, 'item'), ...unknownIn('fits', item.fits, items, 'item')]
    : []),
];

export const unknownInArms = (content: Content, field: string, arms: readonly Item[]): Fault[] =>
  arms.flatMap((item, place) => under([field, place], unknownInItem(content, item)));

export const unknownInBlock = (content: Content, { traits, equipment, attacks, armor }: StatBlock): Fault[] => [
  ...unknownIn('traits', traits, content.features, 'trait'),
  ...unknownIn('equipment', equipment, content.items, 'item'),
  ...unknownInArms(content, 'attacks', attacks),
  ...(armor ? under(['armor'], unknownInItem(content, armor)) : []),
];
