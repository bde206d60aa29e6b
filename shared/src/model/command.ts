import { z } from 'zod';
import { BuildCommand, DraftCommand } from './build-command.ts';
import { CHASE_DEEDS, ChaseCommand } from './chase-command.ts';
import { Caught, Ids, Mode, order, Target } from './command-parts.ts';
import { CONVOY_DEEDS, ConvoyCommand } from './convoy-command.ts';
import { STANDING_ANSWERS } from './creature.ts';
import { deed, Ruling } from './deed.ts';
import { DeskCommand } from './desk-command.ts';
import { EditorCommand } from './editor-command.ts';
import { FogCommand } from './fog.ts';
import { RefereeCommand } from './gm-command.ts';
import { BeltRounds, ESCAPE_SKILLS, LOADS } from './item.ts';
import { MannerCommand, QuirkCommand } from './manner.ts';
import { InspirationCommand, OptionCommand } from './option-command.ts';
import { LibraryCommand } from './pack-file.ts';
import { PERIL_DEEDS, PerilCommand } from './peril-command.ts';
import { PictureCommand } from './picture.ts';
import { PrepCommand, SeatCommand } from './prep-command.ts';
import { Answer } from './prompt.ts';
import { SHEET_DEEDS, SheetCommand } from './sheet-command.ts';
import { ABILITIES, DAMAGE_TYPES, SKILLS } from './terms.ts';
import { Dc, Distance, Height, Id, LIMITS, Path, Point, Square, text } from './values.ts';
import { VEHICLE_DEEDS, VehicleCommand } from './vehicle-command.ts';
import { WastelandCommand, WastelandDeed } from './wasteland.ts';

/** `swap` puts away whatever keeps the hands from taking it up. */
const Wield = { with: Id, swap: z.boolean().optional() };
const Using = { using: z.array(Id).max(10).optional() };
const Strike = { ...Wield, ...Using, target: Target };
/** `offHand` makes it the off-hand attack. */
const Special = { target: Id, offHand: z.boolean().optional() };

export const TREATMENTS = [
  'stabilize',
  'burning',
  'blinded',
  'deafened',
  'ward-off-poison',
  'end-poison',
  'mend',
] as const;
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
  deed('search', { skill: z.enum(['perception', 'investigation', 'security']).optional() }),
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
  deed('kick-door', { door: Id }),
  /** `also` are the further creatures of a feature that takes several. */
  deed('use', {
    feature: Id,
    target: Target.optional(),
    also: Ids.optional(),
    choices: z.array(Id).max(20).optional(),
    note: text(400).optional(),
  }),
  deed('check', {
    ...Using,
    ability: z.enum(ABILITIES).optional(),
    skill: z.enum(SKILLS).optional(),
    dc: Dc.optional(),
  }),
  deed('save', { ability: z.enum(ABILITIES), dc: Dc.optional() }),
  deed('roll-requested', { ...Using, request: Id }),
  deed('lower-initiative', { to: z.int().min(-20).max(60) }),
  deed('set-standing', { offer: Id, answer: z.enum(STANDING_ANSWERS) }),
  deed('end-turn', {}),
  ...SHEET_DEEDS,
  ...PERIL_DEEDS,
  ...CONVOY_DEEDS,
  deed('brace', CHASE_DEEDS.brace),
  deed('gain-ground', CHASE_DEEDS['gain-ground']),
  deed('suggest-idea', CHASE_DEEDS['suggest-idea']),
  deed('choose-route', CHASE_DEEDS['choose-route']),
  deed('halt', CHASE_DEEDS.halt),
  deed('drop-out', CHASE_DEEDS['drop-out']),
  deed('board', VEHICLE_DEEDS.board),
  deed('get-out', VEHICLE_DEEDS['get-out']),
  deed('buckle', VEHICLE_DEEDS.buckle),
  deed('wind-windows', VEHICLE_DEEDS['wind-windows']),
  deed('take-wheel', VEHICLE_DEEDS['take-wheel']),
  deed('change-speed', VEHICLE_DEEDS['change-speed']),
  deed('steer', VEHICLE_DEEDS.steer),
  deed('stunt', VEHICLE_DEEDS.stunt),
  deed('outdrive', VEHICLE_DEEDS.outdrive),
  deed('push', VEHICLE_DEEDS.push),
  deed('ram', VEHICLE_DEEDS.ram),
  deed('repair', VEHICLE_DEEDS.repair),
  InspirationCommand,
  WastelandDeed,
]);
export type CreatureCommand = z.infer<typeof CreatureCommand>;

/** What only the GM does. */
export const GmCommand = z.discriminatedUnion('do', [
  RefereeCommand,
  EditorCommand,
  PictureCommand,
  PrepCommand,
  OptionCommand,
  QuirkCommand,
  MannerCommand,
  BuildCommand,
  FogCommand,
  SheetCommand,
  PerilCommand,
  LibraryCommand,
  ChaseCommand,
  VehicleCommand,
  ConvoyCommand,
  DeskCommand,
  WastelandCommand,
]);
export type GmCommand = z.infer<typeof GmCommand>;

/** Commands that go through the rules, and so can pause, and be undone. */
export const GameCommand = z.discriminatedUnion('do', [CreatureCommand, GmCommand]);
export type GameCommand = z.infer<typeof GameCommand>;

/** Talk, seats, and commands about other commands. */
export const TableCommand = z.discriminatedUnion('do', [
  order('say', { text: text(LIMITS.chatLength) }),
  SeatCommand,
  DraftCommand,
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
