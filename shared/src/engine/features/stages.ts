import type {
  Ability,
  Condition,
  CoverGrade,
  CreatureCommand,
  DamageType,
  EquipmentCategory,
  Explosive,
  Id,
  RollMode,
  Square,
  VehicleAbility,
  Weapon,
} from '../../model/index.ts';
import type { Contribution, Protection, Scaling } from '../modifiers.ts';
import type { Play } from '../play.ts';
import type { Combatant } from '../world.ts';
import type { Attack, Check, Damage, DamagePart, Hit, Purpose, Save } from './facts.ts';
import type { Bearer } from './feature.ts';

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

export type Hooks = { [S in keyof Stages]?: (at: Bearer & Stages[S][0]) => Some<Stages[S][1]> } & {
  [M in keyof Moments]?: (at: Bearer & Moments[M] & { play: Play }) => unknown;
} & { [V in keyof Verdicts]?: (at: Bearer & Verdicts[V][0] & { play: Play }) => Verdicts[V][1] | false | undefined };
