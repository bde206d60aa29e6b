import { z } from 'zod';
import { Gear } from '../records/item.ts';
import { HeroSheet } from '../records/sheet.ts';
import { describeFault, LIMITS, Name } from '../values.ts';

export const HERO_FILE = { format: 'setpiece-hero', version: 1, bytes: 200_000 } as const;

/** The figures of a hero who has no build. */
export const WrittenFigures = z.strictObject({
  ...HeroSheet.pick({
    concept: true,
    class: true,
    wealth: true,
    level: true,
    scores: true,
    maxHp: true,
    defense: true,
    speed: true,
    saves: true,
    skills: true,
    expertise: true,
    equipment: true,
    features: true,
  }).shape,
  hitDie: z.literal([4, 6, 8, 10, 12]),
});

/** What a hero keeps from one table to the next, whether or not they have a build. */
export const Keepings = HeroSheet.pick({
  armor: true,
  customArmor: true,
  figures: true,
  off: true,
  extras: true,
  adjustments: true,
  notes: true,
});

export const HeroFile = z.strictObject({
  format: z.literal(HERO_FILE.format, `must be “${HERO_FILE.format}”, so this is no hero’s file`),
  version: z.literal(HERO_FILE.version, `must be ${HERO_FILE.version}. A later one needs a newer Setpiece`),
  name: Name,
  build: HeroSheet.shape.build,
  written: WrittenFigures.optional(),
  gear: z.array(z.strictObject(Gear.pick({ item: true, custom: true, hands: true }).shape)).max(LIMITS.thingsCarried),
  ...Keepings.shape,
});
export type HeroFile = z.infer<typeof HeroFile>;

/** The hero in a file, or what is wrong with the file. */
export async function readHeroFile(file: { size: number; text(): Promise<string> }): Promise<HeroFile | string> {
  if (file.size > HERO_FILE.bytes) return `It is larger than a hero’s file can be (${HERO_FILE.bytes / 1000} KB).`;
  try {
    const { data, error } = HeroFile.safeParse(JSON.parse(await file.text()));
    return error ? describeFault(error) : data;
  } catch (error) {
    if (error instanceof SyntaxError) return `It is not JSON: ${error.message}`;
    throw error;
  }
}
