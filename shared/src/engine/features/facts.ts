import type {
  Ability,
  Condition,
  DamageType,
  Explosive,
  Gear,
  Id,
  RollMode,
  Skill,
  Weapon,
} from '../../model/index.ts';
import type { Combatant } from '../world.ts';
import type { Bearer } from './feature.ts';

export type Sense = 'sight' | 'hearing' | 'smell';

export type Purpose =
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
