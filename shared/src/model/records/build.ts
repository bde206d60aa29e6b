import { z } from 'zod';
import { ABILITIES, EQUIPMENT_CATEGORIES, SKILLS } from '../terms.ts';
import { Id, Name, text } from '../values.ts';

export const SCORE_METHODS = ['standard', 'points', 'dice'] as const;
export type ScoreMethod = (typeof SCORE_METHODS)[number];

export const PERSONA = [
  'motivation',
  'attachments',
  'biography',
  'beliefs',
  'role',
  'appearance',
  'virtues',
  'flaws',
  'quirks',
] as const;

export const BUILD_LIMITS = { persona: 1000, feature: 300, bought: 40, answers: 300, requests: 60 } as const;

/** What a seat may upload for a hero's token. The browser crops it first, so it is small. */
export const PORTRAIT_LIMITS = { bytes: 2 ** 20, perSeat: 50 } as const;

export const Level = z.int().min(1).max(10);

export const ORIGIN_KINDS = ['background', 'profession'] as const;
export type OriginKind = (typeof ORIGIN_KINDS)[number];

/** A background or a profession of the player's own, by the book's recipe. */
export const CustomOrigin = z.strictObject({
  name: Name.optional(),
  /** Each is +1. */
  scores: z.array(z.enum(ABILITIES)).max(6),
  skills: z.array(z.enum(SKILLS)).max(SKILLS.length),
  equipment: z.array(z.enum(EQUIPMENT_CATEGORIES)).max(5),
  expertise: z.enum(SKILLS).optional(),
  language: z.boolean().optional(),
  wealth: z.int().min(1).max(5).optional(),
  /** In words, for the GM to apply. */
  feature: text(BUILD_LIMITS.feature).optional(),
  keepsakes: text(BUILD_LIMITS.feature).optional(),
});
export type CustomOrigin = z.infer<typeof CustomOrigin>;

const Origin = z.union([Id, CustomOrigin]).optional();

/** What the server has rolled for a hero. It keeps its own copy, whatever a browser sends. */
export const BuildDice = z.strictObject({
  scores: z.array(z.int().min(3).max(18)).length(6).optional(),
  hitPoints: z
    .array(z.strictObject({ level: Level, sides: z.int().min(2).max(20), face: z.int().min(1).max(20) }))
    .max(60)
    .optional(),
});
export type BuildDice = z.infer<typeof BuildDice>;

/** Every choice that makes a hero. A draft is one with some of them still open. */
export const HeroBuild = z.strictObject({
  name: Name.optional(),
  concept: Name.optional(),
  level: Level,
  class: Id.optional(),
  background: Origin,
  profession: Origin,
  method: z.enum(SCORE_METHODS),
  /** Before any increase. */
  scores: z.partialRecord(z.enum(ABILITIES), z.int().min(3).max(18)),
  /** The answers, by their questions' ids. */
  picks: z
    .record(Id, z.array(Name).max(20))
    .refine((picks) => Object.keys(picks).length <= BUILD_LIMITS.answers, 'holds too many answers'),
  dice: BuildDice.optional(),
  /** An uploaded picture, for the token of a hero who is still to be made. */
  portrait: Id.refine((file) => file.length <= 64, 'is not a picture').optional(),
  nationality: Name.optional(),
  persona: z.partialRecord(z.enum(PERSONA), text(BUILD_LIMITS.persona)).optional(),
  /** `with` are its picks where the pack offers a choice. */
  pack: z.strictObject({ id: Id, with: z.array(Id).max(5).optional() }).optional(),
  /** What the hero starts with besides. */
  bought: z.array(Id).max(BUILD_LIMITS.bought).optional(),
});
export type HeroBuild = z.infer<typeof HeroBuild>;

/** An origin that a player has put to the GM. Without `approved`, it is still to be answered. */
const Proposal = z.object({ origin: CustomOrigin, approved: z.boolean().optional() });

/** A seat's unfinished hero, under the seat's id. Only that seat and the GM see it. */
export const Draft = z.object({
  id: Id,
  build: HeroBuild,
  /** No hero is under way: it is kept for the seat's dice and proposals. */
  idle: z.boolean().optional(),
  proposals: z.partialRecord(z.enum(ORIGIN_KINDS), Proposal).optional(),
});
export type Draft = z.infer<typeof Draft>;
