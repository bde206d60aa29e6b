import { z } from 'zod';
import { Complication } from '../records/chase-complication.ts';
import { Item } from '../records/item.ts';
import { Peril } from '../records/peril.ts';
import { StatBlock } from '../records/sheet.ts';
import { VehicleBlock } from '../records/vehicle.ts';
import { Id, LIMITS } from '../values.ts';

export const PACK_FILE = {
  format: 'setpiece-pack',
  version: 1,
  /** Without the spacing, as it is sent. With its command around it, this fits one socket message. */
  contentBytes: 250_000,
  bytes: 2_000_000,
} as const;

const shelf = <T extends z.ZodType>(entry: T, about: string) =>
  z.array(entry).max(LIMITS.copies).optional().describe(about);

/** A GM's own things, to take to another campaign or to share. */
export const PackFile = z.strictObject({
  $schema: z.string().max(2000).optional().describe('Where an editor finds this schema. Setpiece does not read it.'),
  format: z.literal(PACK_FILE.format, `must be “${PACK_FILE.format}”, so this is no pack file`),
  version: z.literal(PACK_FILE.version, `must be ${PACK_FILE.version}. A later one needs a newer Setpiece`),
  npcs: shelf(StatBlock.extend({ icon: Id.optional() }), 'Stat blocks.'),
  items: shelf(Item, 'Weapons, explosives, armor and kit.'),
  vehicles: shelf(VehicleBlock, 'Vehicles.'),
  perils: shelf(Peril, 'Traps, hazards, poisons, diseases and curses.'),
  complications: shelf(Complication, 'Complications for chases.'),
});
export type PackFile = z.infer<typeof PackFile>;
