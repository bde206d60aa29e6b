import type {
  Ability,
  Condition,
  CreatureCommand,
  DamageType,
  Effect,
  Explosive,
  Gear,
  Id,
  MoveMode,
  RollMode,
  Skill,
  Square,
  Weapon,
} from '../model/index.ts';
import type { Contribution, Protection, Scaling } from './modifiers.ts';
import type { Play } from './play.ts';
import type { Combatant } from './world.ts';

/** Whose feature it is, and the effect that gave it, if one did. */
export interface Bearer {
  self: Combatant;
  feature: Feature;
  effect?: Effect;
}

export interface Check {
  ability: Ability;
  skill?: Skill;
  purpose?: 'initiative' | 'contest' | 'hide' | 'search' | 'passive';
}

export interface Save {
  /** An armor save has none. */
  ability?: Ability;
  /** The condition that failing would bring, if any. */
  against?: Condition;
  poison?: boolean;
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
}

export interface Damage {
  parts: DamagePart[];
  /** Without one, armor is no help. */
  pv?: number;
  ranged?: boolean;
  critical?: boolean;
  nonlethal?: boolean;
  source?: Combatant;
  attack?: Attack;
  /** The save that was allowed for half, and how it went. */
  save?: { ability: Ability; saved: boolean };
}

export type Cost = 'action' | 'bonus' | 'reaction' | 'free';
export type Activity = Cost | 'move' | 'dash' | 'see';

type Some<T> = T | readonly (T | false | undefined)[] | false | undefined;

/** Stages at which a feature contributes to a number. They only read, so previews run them too. */
export interface Stages {
  implies: [object, { condition: Condition }];
  speed: [object, Scaling];
  maxHp: [object, Scaling];
  defense: [object, Contribution];
  check: [Check, Contribution];
  save: [Save, Contribution];
  /** The bearer's attack roll, and an attack roll against the bearer. */
  attack: [{ attack: Attack }, Contribution];
  attacked: [{ attack: Attack }, Contribution];
  penetration: [{ attack: Attack }, Contribution];
  damage: [{ attack: Attack; mode: RollMode }, Contribution];
  protection: [{ damage: Damage; type: DamageType }, Protection];
}

/** Moments at which a feature acts. It may roll, ask and change things. */
export interface Moments {
  onCombatStart: object;
  onTurnStart: object;
  onTurnEnd: object;
  /** After the bearer's hit has dealt its damage. */
  onHit: Hit & { dealt: number };
  onMiss: { attack: Attack; criticalMiss: boolean };
  /** The bearer's explosive has gone off, on these creatures. */
  onBlast: { centre: Square; explosive: Explosive; dc: number; caught: { who: Combatant; saved: boolean }[] };
  onDamaged: { damage: Damage; taken: DamagePart[] };
  /** The bearer has dropped to 0 hit points. */
  onDown: object;
  /** Another creature has taken a step. */
  onOtherStep: { mover: Combatant; from: Square };
}

/** Moments at which a feature can change what happens. The first to give a verdict settles it. */
export interface Verdicts {
  /** The bearer has failed a save. */
  onFailedSave: [Save & { dc: number }, 'succeed'];
  /** The bearer has rolled a d20. `success` is missing when the roller cannot tell. */
  onRolled: [{ kind: 'attack' | 'check' | 'save'; face: number; total: number; success?: boolean }, 'reroll'];
  /** Damage is about to bring the bearer to 0, its armor having been no help. */
  atZero: [{ damage: Damage; taken: number }, 'stay-at-1'];
  /** Anybody's attack has hit and dealt no damage yet. The verdict is who takes the hit, or that it misses. */
  beforeHit: [Hit, Combatant | 'miss'];
}

/** How a feature is used from the action bar. */
export interface Activation {
  cost: Cost;
  target?: { is: 'creature' | 'square'; range: number; radius?: number };
  check?(use: Bearer & Aimed): string | undefined;
  run(use: Bearer & Aimed & { play: Play }): void;
}

export interface Aimed {
  target?: Combatant;
  square?: Square;
}

export type Uses = { count: number; per: 'turn' | 'short-rest' | 'long-rest' } | { recharge: number };

export type Hooks = { [S in keyof Stages]?: (at: Bearer & Stages[S][0]) => Some<Stages[S][1]> } & {
  [M in keyof Moments]?: (at: Bearer & Moments[M] & { play: Play }) => unknown;
} & { [V in keyof Verdicts]?: (at: Bearer & Verdicts[V][0] & { play: Play }) => Verdicts[V][1] | false | undefined };

/** Exceptions to how everyone else moves, sees and breathes. */
export interface Knacks {
  ignoresDifficultGround?: boolean;
  /** Modes that are not difficult for it, at its running speed. */
  naturalModes?: readonly MoveMode[];
  /** When its movement provokes no opportunity attack. */
  unprovoking?: 'always' | 'flying';
  /** It may enter and stay in another's space, and others in its own. */
  sharesSpace?: boolean;
  dragsFreely?: boolean;
  /** It stays in the air whatever its conditions. */
  hovers?: boolean;
  dives?: { feet?: number; staysUp?: boolean };
  /** At any distance, or out to so many feet. */
  seesInDark?: true | number;
  aimsInPoorVisibility?: boolean;
  seesUnderwater?: boolean;
  /** Blinding chemicals do not reach its eyes. */
  shieldsEyes?: boolean;
  /** It has what First Aid and medical care call for. */
  medicalSupplies?: boolean;
  breathes?: 'water' | 'nothing';
  /** How many minutes it holds its breath, given the usual number. */
  holdsBreath?(minutes: number): number;
}

export interface Behaviour extends Hooks, Knacks {
  immuneTo?: readonly (Condition | 'surprised')[];
  forbids?: readonly Activity[];
  /** Actions that the bearer may take as a bonus action. */
  quick?: readonly CreatureCommand['do'][];
  /** A feature that the bearer lends to another creature. */
  aura?(at: Bearer & { other: Combatant }): Feature | false | undefined;
  /** Whether it can be declared for an attack. Its other hooks then find its id in `attack.using`. */
  declare?(at: Bearer & { attack: Attack }): boolean;
  /** Whether the bearer may make this attack: a refusal if not. */
  restrict?(at: Bearer & { attack: Attack }): string | false | undefined;
  use?: Activation;
  uses?: Uses;
  /** As an effect, it is gone once it has counted toward a roll. */
  once?: boolean;
  /** As an effect, a long rest ends it. */
  untilLongRest?: boolean;
  /** As an effect on an NPC, players can see it. */
  obvious?: boolean;
}

/** Conditions, weapon properties, NPCs' traits and talents are all this one thing. */
export interface Feature extends Behaviour {
  id: Id;
  name: string;
  kind: 'condition' | 'effect' | 'property' | 'trait' | 'talent' | 'plan' | 'trick' | 'feat';
  /** In our own words, for tooltips and for the GM. */
  summary: string;
  /** False when some of it is left to the GM. */
  automated: boolean;
}
