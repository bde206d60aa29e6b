import { z } from 'zod';
import { Cloud, Template } from './area.ts';
import { TableOptions } from './campaign.ts';
import { STANDING_ANSWERS, Stated } from './creature.ts';
import { BeltRounds, ESCAPE_SKILLS, Item, LOADS } from './item.ts';
import { Answer } from './prompt.ts';
import { Call, Trial } from './request.ts';
import { Across, VISIBILITIES } from './scene.ts';
import { StatBlock } from './sheet.ts';
import { ABILITIES, CONDITIONS, COVER_GRADES, DAMAGE_TYPES, MOVE_MODES, ROLL_MODES, SIDES, SKILLS } from './terms.ts';
import { Dc, DiceText, Distance, Height, Id, LIMITS, Name, Path, Point, Square, text } from './values.ts';

/** The GM's last word on one command. */
export const Ruling = z.strictObject({
  cover: z.enum(COVER_GRADES).optional(),
  mode: z.enum(ROLL_MODES).optional(),
  bonus: z.int().min(-30).max(30).optional(),
  /** The range, in place of what the map or the GM's earlier word says. */
  feet: Distance.optional(),
  /** One of the roll's d20s is rolled again. */
  reroll: z.boolean().optional(),
  /** Which roll is meant: the first of this kind, by this creature. Without them, the first d20. */
  roll: z.enum(['attack', 'any']).optional(),
  roller: Id.optional(),
  /** Reactions are offered even to those with a standing answer. */
  askAgain: z.boolean().optional(),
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
const Target = z.union([Id, Square]);
/** `swap` puts away whatever keeps the hands from taking it up. */
const Wield = { with: Id, swap: z.boolean().optional() };
const Strike = { ...Wield, target: Target, using: z.array(Id).max(10).optional() };
const Mode = z.enum(MOVE_MODES).optional();
/** `offHand` makes it the off-hand attack. */
const Special = { target: Id, offHand: z.boolean().optional() };
/** With no map, whom an area catches. */
const Caught = { caught: Ids.optional() };
const Contender = z.strictObject({ creature: Id, trial: Trial });

export const TREATMENTS = ['stabilize', 'burning', 'blinded', 'deafened', 'ward-off-poison', 'end-poison'] as const;
export type Treatment = (typeof TREATMENTS)[number];

/** What a creature does. Its player or the GM sends these. */
export const CreatureCommand = z.discriminatedUnion('do', [
  deed('move', { path: Path.min(1), mode: Mode }),
  deed('change-height', { to: Height, mode: Mode }),
  deed('jump', { to: Square }),
  /** Moving with no map. */
  deed('shift', { feet: Distance.min(5).multipleOf(5), toward: Id.optional(), awayFrom: Id.optional(), mode: Mode }),
  deed('mount', { target: Id }),
  deed('dismount', {}),
  deed('direct-mount', { action: z.enum(['dash', 'disengage', 'dodge']) }),
  deed('crouch', {}),
  deed('stand', {}),
  deed('drop-prone', {}),
  deed('attack', Strike),
  deed('off-hand', Strike),
  /** An attack on the cover nearest to `at`, or failing that on some object of the GM's. */
  deed('smash', { ...Wield, at: Point.optional() }),
  deed('throw', { ...Wield, ...Caught, target: Target, launcher: Id.optional() }),
  deed('plant', { with: Id, at: Square.optional() }),
  deed('set-off', { ...Caught, device: Id }),
  deed('disable', { device: Id }),
  deed('suppress', { ...Wield, area: z.tuple([Square, Square]) }),
  /** Suppressive fire with no map. */
  deed('suppress-named', { ...Wield, caught: Ids.min(1) }),
  deed('grapple', Special),
  deed('shove', Special),
  deed('trip', Special),
  deed('disarm', Special),
  /** With `skill`, it works on its bonds even while Grappled. */
  deed('escape', { target: Id.optional(), skill: z.enum(ESCAPE_SKILLS).optional() }),
  deed('restrain', { target: Id, with: Id }),
  deed('untie', { target: Id }),
  deed('release', { target: Id }),
  deed('dash', {}),
  deed('disengage', {}),
  deed('dodge', {}),
  deed('help', { target: Id }),
  deed('hide', {}),
  deed('search', { skill: z.enum(['perception', 'investigation']).optional() }),
  deed('ready', { trigger: text(200) }),
  deed('fire-readied', {}),
  deed('first-aid', { target: Id, treatment: z.enum(TREATMENTS).optional() }),
  deed('put-out', { target: Id.optional() }),
  deed('second-wind', { hitDice: z.int().min(1).max(20) }),
  deed('improvise', { what: text(200) }),
  /** `belt: 0` goes back to a magazine. */
  deed('reload', {
    with: Id.optional(),
    load: z.enum(LOADS).optional(),
    belt: z.union([z.literal(0), BeltRounds]).optional(),
  }),
  deed('clear-jam', { with: Id.optional() }),
  deed('draw', { gear: Id }),
  deed('stow', { gear: Id }),
  deed('drop', { gear: Id }),
  deed('grip', { gear: Id, hands: z.literal([1, 2]) }),
  deed('pick-up', { loot: Id }),
  deed('grab', { item: Id, damageType: z.enum(DAMAGE_TYPES).optional() }),
  /** Without `gear`, it takes its armor off. */
  deed('wear', { gear: Id.optional() }),
  deed('use-door', { door: Id, open: z.boolean() }),
  deed('use', { feature: Id, target: Target.optional() }),
  deed('check', { ability: z.enum(ABILITIES).optional(), skill: z.enum(SKILLS).optional(), dc: Dc.optional() }),
  deed('save', { ability: z.enum(ABILITIES), dc: Dc.optional() }),
  deed('roll-requested', { request: Id }),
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
    /** The leader's check, or else `dc` with the heroes as victims, against each victim's passive check. */
    ambush: z
      .union([
        z.strictObject({ leader: Id, feigned: z.boolean().optional() }),
        z.strictObject({ dc: Dc, feigned: z.boolean().optional() }),
      ])
      .optional(),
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

  /** Without `creatures`, every hero in the scene. */
  order('ask-roll', { ...Call.shape, scene: Id, creatures: Ids.min(1).optional(), secret: z.boolean().optional() }),
  order('withdraw-roll', { request: Id }),
  order('passive-check', { scene: Id, creatures: Ids.min(1).optional(), skill: z.enum(SKILLS), dc: Dc.optional() }),
  order('contest', { scene: Id, first: Contender, second: Contender, secret: z.boolean().optional() }),
  order('grant-reroll', { target: Id }),

  order('add-npc', {
    scene: Id,
    /** In the catalogue, or one of the campaign's copies. */
    npc: Id,
    /** Joining a fight, they share one initiative roll. */
    grouped: z.boolean().optional(),
    near: Square,
    count: z.int().min(1).max(20).optional(),
    name: Name.optional(),
    hidden: z.boolean().optional(),
    side: z.enum(SIDES).optional(),
  }),
  order('add-hero', { scene: Id, hero: Id, near: Square }),
  order('remove', { target: Id }),
  order('place', { target: Id, at: Square }),
  order('set-height', { target: Id, height: Height, mode: Mode }),
  /** Without `feet`, from its present height. */
  order('fall', { target: Id, feet: z.int().min(5).max(LIMITS.heightInFeet).optional() }),
  order('force-move', { target: Id, from: Target, feet: z.int().min(5).max(500), pull: z.boolean().optional() }),
  /** `rounds` is how much breath it has left. */
  order('set-air', { target: Id, air: z.boolean(), rounds: z.int().min(0).max(1000).optional() }),
  /** With `from`, only between those two. With nothing stated, it goes back to the default. */
  order('state-range', { ...Stated.shape, target: Id, from: Id.optional() }),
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
  order('give', { target: Id, item: Id, damageType: z.enum(DAMAGE_TYPES).optional() }),
  order('take-gear', { target: Id, gear: Id }),
  order('edit-gear', { target: Id, gear: Id, item: Item }),
  order('edit-npc', { target: Id, block: StatBlock }),
  order('set-armor', { target: Id, damaged: z.boolean() }),
  /** With `copy`, it replaces that one. */
  order('keep-npc', { block: StatBlock, icon: Id.optional(), copy: Id.optional() }),
  order('keep-item', { item: Item, copy: Id.optional() }),
  order('discard-copy', { copy: Id }),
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
    /** Medical care in a short rest, for everyone who spends Hit Dice. */
    care: z.strictObject({ medic: Id, assistant: Id.optional() }).optional(),
  }),

  order('template', {
    scene: Id,
    shape: Template,
    name: Name.optional(),
    height: Height.optional(),
    damage: z.strictObject({ dice: DiceText, type: z.enum(DAMAGE_TYPES) }).optional(),
    pv: z.int().min(0).max(10).optional(),
    save: z.strictObject({ ability: z.enum(ABILITIES), dc: Dc, negates: z.boolean().optional() }).optional(),
    /** For those who do not save. `saveEnds` lets them try the save again after each turn. */
    condition: z
      .strictObject({
        is: z.enum(CONDITIONS),
        level: z.int().min(1).max(6).optional(),
        turns: z.int().min(1).max(100).optional(),
        saveEnds: z.boolean().optional(),
      })
      .optional(),
    dive: z.boolean().optional(),
  }),
  order('lay-cloud', { scene: Id, is: Cloud.shape.is, centre: Square, radius: z.int().min(0).max(500) }),
  order('place-device', { scene: Id, item: Id, at: Square, secret: z.boolean().optional() }),
  order('trigger-device', { ...Caught, device: Id }),
  order('reveal-device', { device: Id }),
  order('remove-device', { device: Id }),

  order('set-door', { door: Id, open: z.boolean() }),
  order('clear-area', { area: Id }),
  order('new-scene', {
    name: Name,
    columns: Across.optional(),
    rows: Across.optional(),
    mapless: z.boolean().optional(),
  }),
  order('edit-scene', {
    scene: Id,
    name: Name.optional(),
    visibility: z.enum(VISIBILITIES).optional(),
    haze: z.boolean().optional(),
    underwater: z.boolean().optional(),
    /** With no map, how far apart the sides are. */
    feet: Distance.optional(),
  }),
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
