import { z } from 'zod';
import { STANDING_ANSWERS } from '../records/creature.ts';
import { BeltRounds, ESCAPE_SKILLS, LOADS } from '../records/item.ts';
import { ABILITIES, DAMAGE_TYPES, SKILLS } from '../terms.ts';
import { Dc, Distance, Height, Id, Ids, Path, Point, Square, text } from '../values.ts';
import { CHASE_DEEDS } from './chase.ts';
import { CONVOY_DEEDS } from './convoy.ts';
import { InspirationCommand } from './option.ts';
import { Caught, deed, Mode, Target } from './parts.ts';
import { PERIL_DEEDS } from './peril.ts';
import { SHEET_DEEDS } from './sheet.ts';
import { VEHICLE_DEEDS } from './vehicle.ts';
import { WastelandDeed } from './wasteland.ts';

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
  ...CHASE_DEEDS,
  ...VEHICLE_DEEDS,
  InspirationCommand,
  WastelandDeed,
]);
export type CreatureCommand = z.infer<typeof CreatureCommand>;
