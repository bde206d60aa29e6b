import type { Id, Item, StatBlock, World } from '@setpiece/shared';

/** Something that can be added, under the id that commands know it by. `copy` when it is the campaign's own. */
interface Listed {
  id: Id;
  copy?: Id;
}

export type ListedItem = Listed & { item: Item };
export type ListedNpc = Listed & { block: StatBlock; icon?: Id };

export function itemsIn({ state, content }: World): ListedItem[] {
  const own = Object.values(state.copies).flatMap((copy) => (copy.is === 'item' ? [{ ...copy, copy: copy.id }] : []));
  const printed = [...content.items.values()].sort((a, b) => a.name.localeCompare(b.name));
  return [...own, ...printed.map((item) => ({ id: item.id, item }))];
}

export function npcsIn({ state, content }: World): ListedNpc[] {
  const own = Object.values(state.copies).flatMap((copy) => (copy.is === 'npc' ? [{ ...copy, copy: copy.id }] : []));
  const printed = [...content.npcs.values()].sort((a, b) => a.name.localeCompare(b.name));
  return [...own, ...printed.map(({ icon, ...block }) => ({ id: block.id, block, icon }))];
}

export const ratingOf = (cr: number): string => (cr > 0 && cr < 1 ? `1/${Math.round(1 / cr)}` : String(cr));

/** "4 goons" asks for four of whatever "goon" finds. */
export function readSearch(typed: string): { count?: number; words: string[]; finds(text: string): boolean } {
  const [, count, rest = typed] = /^\s*(\d{1,2})\s+(.+)/.exec(typed) ?? [];
  const words = rest
    .toLowerCase()
    .split(/\s+/)
    .map((word) => (count ? word.replace(/(ie|ve|e)?s$/, '') : word));
  return {
    count: count ? Math.min(20, Math.max(1, Number(count))) : undefined,
    words,
    finds: (text) => words.every((word) => text.toLowerCase().includes(word)),
  };
}
