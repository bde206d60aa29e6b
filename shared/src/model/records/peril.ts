import { z } from 'zod';
import { ABILITIES, CONDITIONS, DAMAGE_TYPES, SKILLS } from '../terms.ts';
import { Dc, DiceText, Id, Name, Rating, text } from '../values.ts';
import { Bonds } from './item.ts';

export const PERIL_KINDS = ['trap', 'hazard', 'poison', 'disease', 'curse'] as const;
export type PerilKind = (typeof PERIL_KINDS)[number];

export const TIME_UNITS = ['minute', 'hour', 'day', 'week'] as const;
export const PERIL_TRIGGERS = ['step', 'each-step', 'nearing', 'door'] as const;
export const MOST_STAGES = 8;
export const MOST_BOUTS = 4;

const Words = text(600).optional();
const Flag = z.boolean().optional();
const Abilities = z.array(z.enum(ABILITIES)).max(ABILITIES.length).optional();
/** Those with levels have fields of their own. */
export const PlainCondition = z.enum(CONDITIONS).exclude(['exhaustion', 'intoxication']);
const Feet = z.int().min(5).max(200).multipleOf(5);

/** "2d4" days, or a plain "3". With `hardy`, a Constitution modifier above 0 is added. */
export const TimeSpan = z.strictObject({ count: DiceText, unit: z.enum(TIME_UNITS), hardy: Flag });
export type TimeSpan = z.infer<typeof TimeSpan>;

/** A save; with `skill`, a check; and with neither that nor an ability, a bare d20. */
export const PerilRoll = z.strictObject({
  ability: z.enum(ABILITIES).optional(),
  skill: z.enum(SKILLS).optional(),
  dc: Dc,
});
export type PerilRoll = z.infer<typeof PerilRoll>;

/** What happens to a victim at one moment. */
export const Harm = z.strictObject({
  /** Told to the GM, who plays it out. */
  note: Words,
  damage: z
    .array(z.strictObject({ dice: DiceText, type: z.enum(DAMAGE_TYPES) }))
    .max(4)
    .optional(),
  pv: Rating.optional(),
  fall: Feet.optional(),
  /** It stays until something ends it. */
  condition: PlainCondition.optional(),
  /** A condition for a minute, which the same save ends at the end of a turn. */
  fit: PlainCondition.optional(),
  /** The victim is Restrained by these. */
  bonds: Bonds.optional(),
  /** Feet that it sinks. Each adds to the DCs of its bonds, and over its head it has no air. */
  sinks: DiceText.optional(),
  /** Levels gained, or below 0 lost. */
  exhaustion: z.int().min(-6).max(6).optional(),
  intoxication: z.int().min(1).max(4).optional(),
  /** That Intoxication loses a level every ten minutes, and not every two hours. */
  fleeting: Flag,
  tempHp: DiceText.optional(),
  /** Taken from its hit point maximum while the peril lasts. */
  withers: DiceText.optional(),
  fate: z.enum(['drops', 'dies']).optional(),
});
export type Harm = z.infer<typeof Harm>;

/** What a victim lives with through one stage. */
export const Symptoms = z.strictObject({
  text: Words,
  conditions: z.array(PlainCondition).max(CONDITIONS.length).optional(),
  /** Disadvantage on these. */
  checks: Abilities,
  saves: Abilities,
  attacks: Flag,
  /** Taken from attacks, and from checks that rely on sight. */
  blur: z.int().min(1).max(10).optional(),
  halfSpeed: Flag,
  bars: z
    .array(z.enum(['bonus', 'reaction', 'dash', 'heal']))
    .max(4)
    .optional(),
  /** Levels of Exhaustion that nothing eases. */
  keepsExhaustion: z.int().min(1).max(6).optional(),
  /** With `poor`, Hit Dice heal half and sleep heals nothing. With `none`, a rest does nothing at all. */
  rest: z.enum(['poor', 'none']).optional(),
  /** Features for what figures cannot say. */
  riders: z.array(Id).max(4).optional(),
});
export type Symptoms = z.infer<typeof Symptoms>;

export const Stage = z.strictObject({
  /** Counted from the stage before. Without it, at once; with `bout`, only when a bout brings it on. */
  after: z.union([z.enum(['long-rest', 'bout']), TimeSpan]).optional(),
  harm: Harm.optional(),
  symptoms: Symptoms,
});
export type Stage = z.infer<typeof Stage>;

/** Something that comes round again while the peril lasts. `stress` is a fight's start, or a wound. */
export const Bout = z.strictObject({
  every: z.union([z.enum(['turn', 'long-rest', 'stress']), TimeSpan]),
  /** It begins with this stage, counted from 1. Without it, with the exposure. */
  fromStage: z.int().min(1).max(MOST_STAGES).optional(),
  roll: PerilRoll.optional(),
  /** On a failure, or every time if there is no roll. */
  harm: Harm.optional(),
  /** `weakens` takes 1d6 from all its DCs, and `eases` a level of Exhaustion. With none left, it ends. */
  success: z.enum(['ends', 'weakens', 'eases']).optional(),
  /** So many successes or failures bring this harm, and a stage that waits on a bout. Without `success`, it then stops. */
  tally: z
    .strictObject({ of: z.enum(['successes', 'failures']), count: z.int().min(1).max(20), harm: Harm.optional() })
    .optional(),
});
export type Bout = z.infer<typeof Bout>;

/** A trap, a hazard, a poison, a disease or a curse. */
export const Peril = z.strictObject({
  id: Id,
  name: Name,
  kind: z.enum(PERIL_KINDS),
  trigger: z.strictObject({
    text: Words,
    /** What sets it off on a map. Without this, only the GM does. */
    by: z.enum(PERIL_TRIGGERS).optional(),
    /** The side of the ground that it covers. Without this, one square. */
    feet: Feet.optional(),
    /** Whoever knows of it passes safely. */
    onlyUnwary: Flag,
    /** The DCs to notice it, and for a hero to set it. Without `detect`, only the GM reveals it. */
    detect: Dc.optional(),
    set: Dc.optional(),
    /** How long it takes to set. Without this, an action. */
    setupMinutes: z.int().min(1).max(6000).optional(),
  }),
  effect: z.strictObject({
    text: Words,
    /** It catches all within so many feet, and not only those on it. */
    radius: Feet.optional(),
    /** An item that goes off. */
    explosive: Id.optional(),
    alarm: z.enum(['loud', 'silent']).optional(),
    spares: z.enum(['all-but-small-animals', 'cold-proof']).optional(),
    shredsTires: Flag,
    difficult: Flag,
    /** Its bonus to hit. A miss does nothing. */
    attack: z.int().min(-5).max(30).optional(),
    /** A success `avoids` it all, `halves` its damage, or `resists` all but `harm`. */
    save: PerilRoll.extend({ success: z.enum(['avoids', 'halves', 'resists']) }).optional(),
    harm: Harm.optional(),
    ifFailed: Harm.optional(),
    /** Once sprung, it strikes in each of so many rounds. */
    rounds: z.int().min(2).max(100).optional(),
    /** In a fight, people who start a turn within so many feet of a victim are exposed. */
    spreads: Feet.optional(),
    stages: z.array(Stage).max(MOST_STAGES).optional(),
    bouts: z.array(Bout).max(MOST_BOUTS).optional(),
  }),
  resolution: z.strictObject({
    text: Words,
    /** The DC to analyse it and to disable it. Without this, it cannot be disabled. */
    disable: Dc.optional(),
    /** The skill that disables it, if not Security. */
    skill: z.enum(SKILLS).optional(),
    /** An item that whoever disables it keeps. */
    salvage: Id.optional(),
    /** What is left once it has struck. Without this, nothing. */
    remains: z.enum(['itself', 'rubble']).optional(),
    lasts: TimeSpan.optional(),
    endsOnLeaving: Flag,
    /** The DC of first aid, which wins another save against a poison and mends anything else. */
    firstAid: Dc.optional(),
    /** Under medical care it gets no worse, and ends after this long. */
    care: TimeSpan.optional(),
    /** So many doses of a remedy cure it, and each holds it back through one long rest. */
    doses: z.int().min(1).max(20).optional(),
  }),
});
export type Peril = z.infer<typeof Peril>;

/** How far a peril has run in one victim. Times are in rounds since the exposure. */
export const PerilCourse = z.object({
  peril: Peril,
  age: z.int(),
  /** How many stages have begun. */
  stage: z.int(),
  nextStageAt: z.int().optional(),
  endsAt: z.int().optional(),
  /** One for each of the peril's. */
  bouts: z.array(z.object({ dueAt: z.int().optional(), tally: z.int() })),
  /** What has been taken from its DCs. */
  weakened: z.int().optional(),
  sunk: z.int().optional(),
  doses: z.int().optional(),
  dosed: Flag,
  underCare: Flag,
  /** By creature, the time on the clock until which it cannot catch this from the victim. */
  safeUntil: z.record(Id, z.int()).optional(),
  /** The hazard on the map that the victim is in. */
  device: Id.optional(),
});
export type PerilCourse = z.infer<typeof PerilCourse>;

/** A peril that a creature lives with. Players are sent nothing of it until it has symptoms, and never its course. */
export const Ailment = z.object({
  id: Id,
  name: Name,
  kind: z.enum(PERIL_KINDS),
  symptoms: Symptoms.optional(),
  withered: z.int().optional(),
  /** The DC of first aid that could mend it now. */
  mendDc: Dc.optional(),
  course: PerilCourse.optional(),
});
export type Ailment = z.infer<typeof Ailment>;
