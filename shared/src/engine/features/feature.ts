import type { Condition, CreatureCommand, Effect, Gear, Id, Square, Weapon } from '../../model/index.ts';
import type { Modifier } from '../modifiers.ts';
import type { Play } from '../play.ts';
import type { Combatant } from '../world.ts';
import type { Activation, Activity, Cost } from './activation.ts';
import type { Attack, Check, DamagePart, Hit } from './facts.ts';
import type { InterruptHooks } from './interrupts.ts';
import type { Knacks } from './knacks.ts';
import type { Hooks } from './stages.ts';

/** Whose feature it is, and the effect that gave it, if one did. */
export interface Bearer {
  self: Combatant;
  feature: Feature;
  effect?: Effect;
}

type Uses =
  { count: number | ((self: Combatant) => number); per: 'turn' | 'short-rest' | 'long-rest' } | { recharge: number };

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
