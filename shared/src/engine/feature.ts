import type {
  Ability,
  Condition,
  CoverGrade,
  CreatureCommand,
  DamageType,
  Effect,
  EquipmentCategory,
  Explosive,
  Gear,
  Id,
  RollMode,
  Skill,
  Square,
  VehicleAbility,
  Weapon,
} from '../model/index.ts';
import type { InterruptHooks } from './interrupts.ts';
import type { Knacks } from './knacks.ts';
import type { Contribution, Modifier, Protection, Scaling } from './modifiers.ts';
import type { Play } from './play.ts';
import type { Combatant } from './world.ts';

/** Whose feature it is, and the effect that gave it, if one did. */
export interface Bearer {
  self: Combatant;
  feature: Feature;
  effect?: Effect;
}

export type Sense = 'sight' | 'hearing' | 'smell';

type Purpose =
  | 'initiative'
  | 'contest'
  | 'ambush'
  | 'hide'
  | 'search'
  | 'passive'
  | 'ram'
  | 'crash'
  | 'break-object'
  | 'disable-trap'
  | 'gain-ground'
  | 'complication';

export interface Check {
  ability: Ability;
  skill?: Skill;
  purpose?: Purpose;
  /** The condition that it is made to avoid or to escape. */
  against?: Condition;
  /** In a contest over a special attack, which one, and whether the roller is the one who resists it. */
  special?: { is: Id; resists?: boolean };
  /** Features that the roller says apply, in a matter that only the table can judge. */
  using?: readonly Id[];
  /** It is made to treat poison. */
  poison?: boolean;
  /** Missing when any sense will do. */
  sense?: Sense;
  /** Whom it is made against, or to find, where the rules can tell. */
  subjects?: readonly Combatant[];
}

export interface Save {
  /** An armor save has none. */
  ability?: Ability;
  /** The condition that failing would bring, if any. */
  against?: Condition;
  poison?: boolean;
  disease?: boolean;
  purpose?: Purpose;
  /** Who calls for it, and with what. */
  source?: Bearer;
}

export interface Attack {
  attacker: Combatant;
  /** Missing when it is aimed at a square in which the attacker knows of nobody. */
  target?: Combatant;
  gear: Gear;
  weapon: Weapon | Explosive;
  isMelee: boolean;
  feet: number;
  /** What was declared before the roll. */
  using: readonly Id[];
  /** The features that have stepped in since. It grows as the attack goes on. */
  taken: Id[];
  /** The feature that allows it, apart from the Attack action. */
  grantedBy?: Id;
  timing: 'action' | 'off-hand' | 'reaction' | 'extra';
}

export interface Hit {
  attack: Attack;
  target: Combatant;
  mode: RollMode;
  critical: boolean;
}

export interface DamagePart {
  amount: number;
  type: DamageType;
  /** It gets through even if armor stops the rest. */
  ignoresArmor?: boolean;
}

export interface Damage {
  parts: DamagePart[];
  /** Without one, armor is no help. */
  pv?: number;
  ranged?: boolean;
  critical?: boolean;
  nonlethal?: boolean;
  falling?: boolean;
  /** It is taken aboard a vehicle that crashes. */
  crash?: boolean;
  /** Nothing lessens it. */
  irreducible?: boolean;
  /** Other damage brought it on, so a feature that adds to every wound passes it over. */
  secondary?: boolean;
  source?: Combatant;
  attack?: Attack;
  /** The save that was allowed for half, and how it went. */
  save?: { ability: Ability; saved: boolean };
}

export type Cost = 'action' | 'bonus' | 'reaction' | 'free';
export type Activity = Cost | 'move' | 'dash' | 'see' | 'heal';

type Some<T> = T | readonly (T | false | undefined)[] | false | undefined;

/** Stages at which a feature contributes to a number. They only read, so previews run them too. */
export interface Stages {
  implies: [object, { condition: Condition }];
  speed: [object, Scaling];
  maxHp: [object, Scaling];
  /** Without `attack`, it is the figure on the sheet. */
  defense: [{ attack?: Attack }, Contribution];
  /** Without `av`, no Penetration Value defeats it. */
  cover: [{ attack: Attack }, { grade: CoverGrade; av?: number }];
  check: [Check, Contribution];
  save: [Save, Contribution];
  deathSave: [object, Contribution];
  /** The bearer's attack roll, and an attack roll against the bearer. */
  attack: [{ attack: Attack }, Contribution];
  attacked: [{ attack: Attack }, Contribution];
  penetration: [{ attack: Attack }, Contribution];
  damage: [{ attack: Attack; mode: RollMode }, Contribution];
  /** Damage of the bearer's that falls on an area: a blast, or suppressive fire. */
  areaDamage: [{ weapon: Weapon | Explosive }, Contribution];
  /** Damage that the bearer rolls for a plan or trait, with no weapon. */
  featureDamage: [object, { is: 'bonus'; value: number }];
  protection: [{ damage: Damage; type: DamageType }, Protection];
  /** Another ability that it may use. It takes the best. */
  aimsWith: [{ weapon: Weapon }, { ability: Ability }];
  checksWith: [Check, { ability: Ability }];
  /** What it adds to a vehicle that it drives, and to that vehicle's own saves in a chase. */
  tuning: [{ ability: VehicleAbility }, { is: 'bonus'; value: number }];
  vehicleSave: [{ purpose?: Purpose }, Contribution];
  /** The least that each Hit Die heals it, Constitution included. */
  hitDie: [object, { least: number }];
  /** What each Hit Die heals it besides. */
  hitDieBonus: [object, { is: 'bonus'; value: number }];
  /** Equipment that it is proficient with, besides what its sheet says. */
  trains: [object, { category: EquipmentCategory }];
  /** What it adds to the uses of a feature. */
  moreUses: [{ of: Id }, { is: 'bonus'; value: number }];
}

/** Moments at which a feature acts. It may roll, ask and change things. */
export interface Moments {
  onCombatStart: object;
  onCombatEnd: object;
  onTurnStart: object;
  onTurnEnd: object;
  onOtherTurnStart: { who: Combatant };
  onOtherTurnEnd: { who: Combatant };
  onRest: { kind: 'short' | 'long' };
  /** The campaign's clock has moved on, and already shows the new time. */
  onTimePassed: { minutes: number };
  /** Everyone has rested, and spent their Hit Dice. */
  afterRest: { kind: 'short' | 'long' };
  /** After the bearer's hit has dealt its damage. */
  onHit: Hit & { dealt: number; parts: readonly DamagePart[] };
  onMiss: { attack: Attack; criticalMiss: boolean };
  /** The bearer's explosive has gone off, on these creatures. */
  onBlast: { centre: Square; explosive: Explosive; dc: number; caught: { who: Combatant; saved: boolean }[] };
  /** A creature has dived for cover from something that the bearer did. */
  onDivedFrom: { who: Combatant };
  /** The bearer has taken damage, and has already dropped or died if it came to that. */
  onDamaged: { damage: Damage; taken: DamagePart[] };
  /** The bearer has dropped to 0 hit points. */
  onDown: object;
  onDeath: { killer?: Combatant };
  /** The bearer, who was at 0 hit points, has some again. */
  onRevived: object;
  /** The bearer has won the contest of a special attack. */
  onOverpowering: { target: Combatant; special: Id };
  /** Another creature has made a special attack, whatever came of it. */
  onOtherSpecial: { who: Combatant; target: Combatant };
  /** The bearer is making an attack that the feature `by` grants, or a special attack in its place. */
  onGrantTaken: { by: Id };
  /** The bearer is laying a field of fire, and nobody has dived yet; and then, it is laid. */
  onSuppressing: object;
  onSuppressed: object;
  /** Another creature is about to do this. */
  onOtherDeed: { who: Combatant; deed: CreatureCommand };
  onOtherDeath: { who: Combatant };
  /** The effect that gave this feature is over. */
  onEnd: object;
  /** The bearer's first aid has stabilized someone. */
  onStabilizing: { patient: Combatant };
  /** Another creature has taken a step, or with no map a move, from so far off. */
  onOtherStep: { mover: Combatant; feetBefore: number };
}

/** Moments at which a feature can change what happens. The first to give a verdict settles it. */
export interface Verdicts {
  /** The bearer has failed a save. */
  onFailedSave: [Save & { dc: number }, 'succeed'];
  /** Damage is about to bring the bearer to 0, its armor having been no help. With `stay-up` it is awake at 0. */
  atZero: [{ damage: Damage; taken: number }, 'stay-at-1' | 'stay-up'];
  /** Anybody is about to fall. With `caught`, it flies where it is. */
  beforeFall: [{ faller: Combatant }, 'caught'];
  /** Anybody's attack has hit and dealt no damage yet. The verdict is who takes the hit, or that it misses. */
  beforeHit: [Hit, Combatant | 'miss'];
}

/** How a feature is used from the action bar. */
export interface Activation {
  cost: Cost;
  /** It takes the bonus action while there is one, but an action would do as well. */
  orAction?: boolean;
  /** It can also stand in for one attack of a Multiattack, as a grapple can. */
  asAttack?: boolean;
  /** It can be used on anyone's turn, and costs the user nothing. */
  anyTime?: boolean;
  /** A feature whose `forbids` does not stand in its way. */
  despite?: Id;
  /** With `count`, up to so many creatures. With `orSelf`, naming nobody means the user. */
  target?: {
    is: 'creature' | 'square';
    range: number;
    radius?: number;
    count?: number;
    orSelf?: boolean;
    /** Those from whose places its range can be measured, if not only the user's. */
    from?: readonly Combatant[];
  };
  /** The user picks from each. With nothing picked from one, its first option holds. */
  menus?: readonly Menu[];
  /** What the user is asked to put in words, for the table. */
  asks?: string;
  check?(use: Bearer & Aimed): string | undefined;
  run(use: Bearer & Aimed & { play: Play }): void;
}

export interface Menu {
  label: string;
  /** Their ids differ from those of the activation's other menus. `radius` previews one that widens the area. */
  options: readonly { id: Id; label: string; detail?: string; repeats?: boolean; radius?: number }[];
  /** The most that can be picked. One, if it is missing. */
  count?: number;
}

export interface Aimed {
  /** The first of `targets`. */
  target?: Combatant;
  targets: readonly Combatant[];
  square?: Square;
  choices: readonly Id[];
  note?: string;
}

type Uses =
  { count: number | ((self: Combatant) => number); per: 'turn' | 'short-rest' | 'long-rest' } | { recharge: number };

export type Hooks = { [S in keyof Stages]?: (at: Bearer & Stages[S][0]) => Some<Stages[S][1]> } & {
  [M in keyof Moments]?: (at: Bearer & Moments[M] & { play: Play }) => unknown;
} & { [V in keyof Verdicts]?: (at: Bearer & Verdicts[V][0] & { play: Play }) => Verdicts[V][1] | false | undefined };

/** What a feature does on the ground that it holds. */
export interface ZoneRules {
  difficult?: boolean;
  /** Visibility is poor into it and out of it. */
  obscured?: boolean;
  /** It does nothing to its source's side. */
  sparesAllies?: boolean;
  /** It affects those who end a turn there, in place of those who start one. */
  atTurnEnd?: boolean;
  /** Someone has started a turn there, or entered for the first time in a turn. */
  affect?(at: Bearer & { play: Play; who: Combatant; isEntering: boolean }): unknown;
}

export interface Figure {
  label: string;
  /** The book's. */
  value: number;
  min: number;
  max: number;
}

export interface Behaviour extends Hooks, InterruptHooks, Knacks {
  /** The same interrupts, for what happens to others in its scene. */
  watches?: InterruptHooks;
  /** Features that its bearer has along with it. */
  includes?: readonly Feature[];
  /** What differs from one of its effects to the next. */
  tailored?(effect: Effect): Partial<Feature>;
  /** Features that it hands out in play, which the catalogue must hold too. */
  brings?: readonly Feature[];
  /** Features that its bearer's companion has. */
  teaches?: readonly Feature[];
  /** Weapons that it gives, which take no hand. */
  arms?(at: Bearer): readonly Weapon[];
  /** A weapon's figures in the bearer's hands, if they differ. It must not ask what the bearer carries. */
  reshapes?(at: Bearer & { weapon: Weapon; gear: Gear }): Weapon | false | undefined;
  /** Routines for the Attack action, as a stat block's Multiattack has them. */
  routines?(at: Bearer): readonly (readonly (readonly Id[])[])[];
  /** What some of an attack's damage dice count as. `source` is missing for the weapon's own. */
  rereadsDice?(
    at: Bearer & Hit & { play: Play; faces: number[]; sides: number; source?: string },
  ): number[] | false | undefined;
  immuneTo?: readonly (Condition | 'surprised')[];
  forbids?: readonly Activity[];
  /** Actions that the bearer may take as a bonus action. If the feature `spends`, only once its action is gone. */
  quick?: readonly CreatureCommand['do'][];
  /** A feature that the bearer lends to another creature. */
  aura?(at: Bearer & { other: Combatant }): Feature | false | undefined;
  /** When it would apply to this check, in words, for the roller to tick. Its other hooks then find its id in `using`. */
  claim?(at: Bearer & Check): string | false | undefined;
  /** Numbers of its own that a table can edit, by name. `figureOf` reads them. */
  figures?: Readonly<Record<string, Figure>>;
  /** Whether the bearer may now make an off-hand attack with no attack before it. */
  opensOffHand?(at: Bearer): boolean;
  /** Whether it can be declared for an attack. Its other hooks then find its id in `attack.using`. */
  declare?(at: Bearer & { attack: Attack }): boolean;
  /** The same, for an attack on the bearer. `modifiers` are all the roll's but this feature's own. */
  declareAgainst?(at: Bearer & { attack: Attack; modifiers: readonly Modifier[] }): boolean;
  /** Damage that the bearer's hit adds to its wound, and that takes rolls of its own to settle. */
  addsToHit?(at: Bearer & Hit & { play: Play }): DamagePart[];
  /** As a weapon's rider: everyone on whom an attack at that place falls. Each meets a roll of its own. */
  sweeps?(at: Bearer & { attack: Attack; place: { at: Square; height?: number } }): Combatant[];
  /** What the next attack of a Multiattack under way costs, if it is not free. */
  furtherAttackCost?(at: Bearer): Cost | false | undefined;
  /** An attack apart from the Attack action that the bearer may make now, and its cost. */
  grantsAttack?(at: Bearer & { gear: Id; target?: Combatant }): Cost | false | undefined;
  /** Whether half and three-quarters cover count one grade lower against this attack of the bearer's. */
  lowersCover?(at: Bearer & { attack: Attack }): boolean;
  /** Whether this gear is safe from being broken by the bearer's own deeds. */
  preserves?(at: Bearer & { gear: Gear }): boolean;
  zone?: ZoneRules;
  /** Whether the bearer may make this attack: a refusal if not. */
  restrict?(at: Bearer & { attack: Attack }): string | false | undefined;
  use?: Activation;
  /** A feature whose button everyone else in its bearer's scene has. */
  invites?: Feature;
  /** In place of `use`, where its figures depend on its bearer. Without an activation it has no button for now. */
  useFor?(at: Bearer): Activation | false | undefined;
  /** Its use switches a light, and so is offered first in the dark. */
  switchesLight?: boolean;
  uses?: Uses;
  /** Each use also takes one use of this: a point of Genius or Focus, or an influence die. */
  spends?: Feature;
  /** Its uses are points that other features spend, and are always on show. */
  isPool?: boolean;
  /** As an effect, it is gone once it has counted toward a roll. */
  once?: boolean;
  /** As an effect, a long rest ends it. */
  untilLongRest?: boolean;
  /** As an effect, it ends with its bearer's fight. */
  untilCombatEnds?: boolean;
  /** As an effect, it ends when its bearer's grapple of its `source` does. */
  whileGrappling?: boolean;
  /** As a rider on any item, it is also a feature of whoever holds that item, or has it at all. */
  lentWhile?: 'held' | 'carried';
  /** As a rider, it lets its item be drawn without using up the turn's one draw. */
  drawnFreely?: boolean;
  /** On an NPC, players can see it. */
  obvious?: boolean;
}

/** Conditions, weapon properties, NPCs' traits and talents are all this one thing. */
export interface Feature extends Behaviour {
  id: Id;
  name: string;
  kind: 'condition' | 'effect' | 'property' | 'trait' | 'talent' | 'plan' | 'trick' | 'feat' | 'origin';
  /** In our own words, for tooltips and for the GM. */
  summary: string;
  /** False when some of it is left to the GM. */
  automated: boolean;
  /** It asks before it acts, so its bearer can give a standing answer. */
  optional: boolean;
}
