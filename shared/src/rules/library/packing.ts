import { type Copy, type Id, PACK_FILE, type PackFile, portraitFile } from '../../model/index.ts';
import { given, type Refusal, unless } from '../rule.ts';

type Without<One> = One extends Copy ? Omit<One, 'id'> : never;

/** A copy, apart from the campaign that keeps it. */
export type Thing = Without<Copy>;

/** The list of a pack file that holds each kind. */
const SHELVES = {
  npc: 'npcs',
  item: 'items',
  vehicle: 'vehicles',
  peril: 'perils',
  complication: 'complications',
} as const satisfies Record<Copy['is'], keyof PackFile>;

/** As a pack file lists it. An uploaded portrait stays with its campaign. */
export function entryOf(thing: Thing): { id: Id; name: string } {
  switch (thing.is) {
    case 'npc':
      return { ...thing.block, ...given({ icon: portraitFile(thing.icon) ? undefined : thing.icon }) };
    case 'item':
      return thing.item;
    case 'vehicle':
      return thing.block;
    case 'peril':
      return thing.peril;
    case 'complication':
      return thing.complication;
  }
}

export const nameOfCopy = (thing: Thing): string => entryOf(thing).name;

export const byName = <One extends Thing>(things: readonly One[]): One[] =>
  things.toSorted((a, b) => nameOfCopy(a).localeCompare(nameOfCopy(b), 'en'));

export function packOf(things: readonly Thing[]): PackFile {
  const shelves = Object.entries(SHELVES)
    .map(([is, shelf]) => [shelf, byName(things.filter((thing) => thing.is === is)).map(entryOf)] as const)
    .filter(([, entries]) => entries.length > 0);
  return { format: PACK_FILE.format, version: PACK_FILE.version, ...Object.fromEntries(shelves) };
}

/** Everything in a file, each with its place there. */
export function thingsIn(file: PackFile): { thing: Thing; path: [string, number] }[] {
  const { npcs = [], items = [], vehicles = [], perils = [], complications = [] } = file;
  const shelves: Thing[][] = [
    npcs.map(({ icon, ...block }) => ({ is: 'npc', block, ...given({ icon }) })),
    items.map((item) => ({ is: 'item', item })),
    vehicles.map((block) => ({ is: 'vehicle', block })),
    perils.map((peril) => ({ is: 'peril', peril })),
    complications.map((complication) => ({ is: 'complication', complication })),
  ];
  return shelves.flatMap((things) => things.map((thing, place) => ({ thing, path: [SHELVES[thing.is], place] })));
}

export function tooFull(file: PackFile): Refusal {
  // Each escape stands for one byte of UTF-8. The rules have no TextEncoder.
  const bytes = encodeURIComponent(JSON.stringify(file)).replace(/%../g, '.').length;
  return unless(
    bytes <= PACK_FILE.contentBytes,
    `It holds ${Math.ceil(bytes / 1000)} KB, and a pack holds at most ${PACK_FILE.contentBytes / 1000} KB. Split it in two.`,
  );
}
