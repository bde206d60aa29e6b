import { z } from 'zod';
import { TableOptions } from './campaign.ts';
import { STANDING_ANSWERS } from './creature.ts';
import { Answer } from './prompt.ts';
import { VISIBILITIES } from './scene.ts';
import { ABILITIES, CONDITIONS, COVER_GRADES, DAMAGE_TYPES, ROLL_MODES, SIDES, SKILLS } from './terms.ts';
import { Id, LIMITS, Name, Path, Square, text } from './values.ts';

/** The GM's last word on one command. */
export const Ruling = z.strictObject({
  cover: z.enum(COVER_GRADES).optional(),
  mode: z.enum(ROLL_MODES).optional(),
  bonus: z.int().min(-30).max(30).optional(),
  /** Go ahead although the rules refuse. */
  allow: z.boolean().optional(),
});
export type Ruling = z.infer<typeof Ruling>;

const order = <Verb extends string, Shape extends z.ZodRawShape>(verb: Verb, shape: Shape) =>
  z.strictObject({ do: z.literal(verb), ...shape });

const deed = <Verb extends string, Shape extends z.ZodRawShape>(verb: Verb, shape: Shape) =>
  order(verb, { by: Id, ruling: Ruling.optional(), ...shape });

const Ids = z.array(Id).max(LIMITS.creaturesInScene);
const Points = z.int().min(0).max(LIMITS.hitPoints);
const Dc = z.int().min(1).max(60);
const Target = z.union([Id, Square]);
/** `swap` puts away whatever keeps the hands from taking it up. */
const Wield = { with: Id, swap: z.boolean().optional() };
const Strike = { ...Wield, target: Target, using: z.array(Id).max(10).optional() };

/** What a creature does. Its player or the GM sends these. */
export const CreatureCommand = z.discriminatedUnion('do', [
  deed('move', { path: Path.min(1) }),
  deed('stand', {}),
  deed('drop-prone', {}),
  deed('attack', Strike),
  deed('off-hand', Strike),
  deed('throw', { ...Wield, target: Square }),
  deed('suppress', { ...Wield, area: z.tuple([Square, Square]) }),
  deed('grapple', { target: Id }),
  deed('shove', { target: Id }),
  deed('trip', { target: Id }),
  deed('disarm', { target: Id }),
  deed('escape', { target: Id.optional() }),
  deed('release', { target: Id }),
  deed('dash', {}),
  deed('disengage', {}),
  deed('dodge', {}),
  deed('help', { target: Id }),
  deed('hide', {}),
  deed('search', {}),
  deed('ready', { trigger: text(200) }),
  deed('fire-readied', {}),
  deed('first-aid', { target: Id }),
  deed('second-wind', { hitDice: z.int().min(1).max(20) }),
  deed('improvise', { what: text(200) }),
  deed('reload', { with: Id.optional() }),
  deed('clear-jam', { with: Id.optional() }),
  deed('draw', { gear: Id }),
  deed('stow', { gear: Id }),
  deed('drop', { gear: Id }),
  deed('grip', { gear: Id, hands: z.literal([1, 2]) }),
  deed('pick-up', { loot: Id }),
  deed('use-door', { door: Id, open: z.boolean() }),
  deed('use', { feature: Id, target: Target.optional() }),
  deed('check', { ability: z.enum(ABILITIES).optional(), skill: z.enum(SKILLS).optional(), dc: Dc.optional() }),
  deed('save', { ability: z.enum(ABILITIES), dc: Dc.optional() }),
  deed('lower-initiative', { to: z.int().min(-20).max(60) }),
  deed('set-standing', { offer: Id, answer: z.enum(STANDING_ANSWERS) }),
  deed('end-turn', {}),
]);
export type CreatureCommand = z.infer<typeof CreatureCommand>;

/** What only the GM does. */
export const GmCommand = z.discriminatedUnion('do', [
  order('start-combat', {
    scene: Id,
    /** Everyone alive in the scene, when missing. */
    creatures: Ids.optional(),
    surprised: Ids.optional(),
    /** NPCs with the same stat block share one roll. */
    grouped: z.boolean().optional(),
    /** Stop after the roll, so that the order can be changed before the first turn. */
    review: z.boolean().optional(),
  }),
  order('begin-combat', { scene: Id }),
  order('end-combat', { scene: Id }),
  order('next-turn', { scene: Id }),
  order('step-back', { scene: Id }),
  order('join-combat', { target: Id }),
  order('leave-combat', { target: Id }),
  order('set-initiative', { target: Id, initiative: z.int().min(-20).max(60) }),
  order('reorder', { target: Id, place: z.int().min(0).max(LIMITS.creaturesInScene) }),
  order('set-surprised', { target: Id, surprised: z.boolean() }),

  order('add-npc', {
    scene: Id,
    npc: Id,
    near: Square,
    count: z.int().min(1).max(20).optional(),
    name: Name.optional(),
    hidden: z.boolean().optional(),
    side: z.enum(SIDES).optional(),
  }),
  order('add-hero', { scene: Id, hero: Id, near: Square }),
  order('remove', { target: Id }),
  order('place', { target: Id, at: Square }),
  order('edit-creature', {
    target: Id,
    name: Name.optional(),
    side: z.enum(SIDES).optional(),
    hidden: z.boolean().optional(),
  }),
  order('set-hp', { target: Id, hp: Points }),
  order('set-rounds', { target: Id, gear: Id, rounds: z.int().min(0).max(1000) }),
  order('set-condition', {
    target: Id,
    condition: z.enum(CONDITIONS),
    /** 0 removes it. */
    level: z.int().min(0).max(6),
    source: Id.optional(),
    /** It ends with this many of the target's turns. */
    turns: z.int().min(1).max(100).optional(),
  }),
  order('give', { target: Id, item: Id }),
  order('damage', {
    target: Id,
    amount: Points,
    type: z.enum(DAMAGE_TYPES),
    pv: z.int().min(0).max(10).optional(),
    ranged: z.boolean().optional(),
    critical: z.boolean().optional(),
  }),
  order('heal', { target: Id, amount: Points }),
  order('temp-hp', { target: Id, amount: Points }),
  order('rest', {
    scene: Id,
    kind: z.enum(['short', 'long']),
    hitDice: z.record(Id, z.int().min(0).max(20)).optional(),
  }),

  order('set-door', { door: Id, open: z.boolean() }),
  order('clear-area', { area: Id }),
  order('edit-scene', { scene: Id, name: Name.optional(), visibility: z.enum(VISIBILITIES).optional() }),
  order('show-scene', { scene: Id }),
  order('edit-campaign', { name: Name.optional(), options: TableOptions.partial().optional() }),
]);
export type GmCommand = z.infer<typeof GmCommand>;

/** Commands that go through the rules, and so can pause, and be undone. */
export const GameCommand = z.discriminatedUnion('do', [CreatureCommand, GmCommand]);
export type GameCommand = z.infer<typeof GameCommand>;

/** Talk, seats, and commands about other commands. */
export const TableCommand = z.discriminatedUnion('do', [
  order('say', { text: text(LIMITS.chatLength) }),
  order('pick-hero', { hero: Id }),
  order('give-up-hero', { hero: Id }),
  order('answer', { prompt: Id, creature: Id, answer: Answer }),
  /** `confirmed` repeats the actions that a `confirm` reply listed. */
  order('undo', { action: Id, confirmed: z.array(Id).max(200).optional() }),
  order('overrule', { action: Id, ruling: Ruling, confirmed: z.array(Id).max(200).optional() }),
]);
export type TableCommand = z.infer<typeof TableCommand>;

export const Command = z.discriminatedUnion('do', [CreatureCommand, GmCommand, TableCommand], {
  error: 'is not a command',
});
export type Command = z.infer<typeof Command>;

export type CommandOf<Verb extends Command['do']> = Extract<Command, { do: Verb }>;
