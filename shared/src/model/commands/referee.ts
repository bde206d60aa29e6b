import { z } from 'zod';
import { Cloud, Template } from '../records/area.ts';
import { TableOptions } from '../records/campaign.ts';
import { Stated } from '../records/creature.ts';
import { Item } from '../records/item.ts';
import { Call } from '../records/request.ts';
import { Across, VISIBILITIES } from '../records/scene.ts';
import { StatBlock } from '../records/sheet.ts';
import { Trial } from '../records/trial.ts';
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, SIDES, SKILLS } from '../terms.ts';
import { Dc, DiceText, Distance, Height, Id, Ids, LIMITS, Name, Rating, Square } from '../values.ts';
import { Caught, Mode, order, Target } from './parts.ts';

const Points = z.int().min(0).max(LIMITS.hitPoints);
/** Which of a creature's several slots, the first being 1. Without it, the one that would change least. */
const Nth = z.int().min(1).optional();
const Contender = z.strictObject({ creature: Id, trial: Trial });

/** What the GM does in play. */
export const RefereeCommand = z.discriminatedUnion('do', [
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
  order('set-initiative', { target: Id, nth: Nth, initiative: z.int().min(-20).max(60) }),
  order('reorder', { target: Id, nth: Nth, place: z.int().min(0).max(LIMITS.creaturesInScene) }),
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
  /** `rounds` is how much breath it has left. Without `air`, only that changes. */
  order('set-air', { target: Id, air: z.boolean().optional(), rounds: z.int().min(0).max(1000).optional() }),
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
    pv: Rating.optional(),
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
    pv: Rating.optional(),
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

  order('set-door', {
    door: Id,
    open: z.boolean().optional(),
    locked: z.boolean().optional(),
    secret: z.boolean().optional(),
  }),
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
