import type { Feature } from '../../../../engine/features/feature.ts';
import { type Id, type Item, idOf, type RawMaterial } from '../../../../model/index.ts';

/** What a thing is worth in units, and what it is mostly made of. */
export interface Make {
  cost: number;
  material: RawMaterial;
}

/** A row of a table. Without `item`, it is the main book's item of that id. */
export interface Ware extends Make {
  id: Id;
  /** How many faces of the table's die give it. */
  faces: number;
  item?: Item;
  riders: Feature[];
}

export type Row = [name: string, cost: number, pounds: number, material: RawMaterial];

type Figures<T = Item> = T extends Item ? Omit<T, 'id' | 'name' | 'riders' | 'bulk' | 'priceLevel'> : never;

/** Armor is spread over the body, so its weight counts for less. */
export const bulkOf = (pounds: number, isWorn: boolean): number =>
  pounds < 1 ? 0 : Math.ceil(pounds / (isWorn ? 15 : 5));

export function ware([name, cost, pounds, material]: Row, figures: Figures, riders: Feature[] = [], faces = 1): Ware {
  const id = `waste-${idOf(name)}`;
  const priceLevel = 1 + [5, 50, 500].filter((least) => cost >= least).length;
  const item = {
    ...figures,
    id,
    name,
    priceLevel,
    bulk: bulkOf(pounds, figures.is === 'armor'),
    ...(riders.length > 0 && { riders: riders.map((rider) => rider.id) }),
  };
  return { id, cost, material, faces, item, riders };
}

export const kit = (row: Row, summary?: string, riders: Feature[] = [], faces = 1): Ware =>
  ware(row, { is: 'kit', properties: [], ...(summary && { summary }) }, riders, faces);

export const known = (id: Id, cost: number, material: RawMaterial, faces = 1): Ware => ({
  id,
  cost,
  material,
  faces,
  riders: [],
});
