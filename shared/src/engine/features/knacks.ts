import type { Id, MoveMode, Size, Skill, StatBlock, VehicleAbility } from '../../model/index.ts';
import type { Combatant } from '../world.ts';

/** Exceptions to how everyone else takes turns, moves, sees and breathes. */
export interface Knacks {
  /** How many turns it takes in a round, each on an initiative roll of its own. */
  turnsPerRound?: number;
  /** It rolls no initiative, and acts only when it is given a turn. */
  slotless?: boolean;
  /** It fights no more. Its suggested turns run, or do nothing, and nobody else's aim at it. */
  quits?: 'fleeing' | 'yielding';
  /** How many reactions it has between its turns. It takes one in a turn at most. */
  reactions?: number;
  /** With this, it takes no reaction but those that its features list here. */
  reactsOnlyWith?: readonly Id[];
  /** The companion that it gives this hero. */
  companion?(hero: Combatant): { block: StatBlock & { icon: Id }; hitDie: number };
  /** It may take several of those in one turn. */
  reactsAgainAtOnce?: boolean;
  /** Its one free draw can be of two light one-handed weapons. It reloads two guns at once, with no free hand. */
  pairsWeapons?: boolean;
  /** It draws, arms and throws a grenade with one hand, as a bonus action. */
  quickGrenades?: boolean;
  /** How many times as wide a row it can suppress. */
  suppressesWider?: number;
  /** Its allies give its targets no cover. */
  shootsPastAllies?: boolean;
  /** Its critical misses into close combat hit no ally. */
  neverStrays?: boolean;
  /** Disengaging is no protection from its opportunity attacks. */
  ignoresDisengage?: boolean;
  /** In place of its own. */
  size?: Size;
  speeds?: Partial<Record<MoveMode, number>>;
  /** A flying speed beside its own speeds. It falls when that ends. */
  flies?: number;
  /** How many feet it can go from its effect's `anchor` or `source`. */
  tether?: number;
  /** Being in plain view gives it away only as its turn ends. */
  hidesOnTheMove?: boolean;
  ignoresDifficultGround?: boolean;
  ignoresExhaustion?: boolean;
  /** So many levels of its Exhaustion cannot be eased. */
  keepsExhaustion?: number;
  /** With `poor`, Hit Dice heal half and sleep heals nothing. With `none`, a rest does nothing for it. */
  rests?: 'poor' | 'none';
  /** Modes that are not difficult for it, at its running speed. */
  naturalModes?: readonly MoveMode[];
  /** When its movement provokes no opportunity attack. */
  unprovoking?: 'always' | 'flying';
  /** It may enter and stay in another's space, and others in its own. */
  sharesSpace?: boolean;
  /** Anyone, or those up to a size. */
  dragsFreely?: true | Size;
  /** It stays in the air whatever its conditions. */
  hovers?: boolean;
  /** What it adds to the bulk limit. */
  carriesMore?: number | ((self: Combatant) => number);
  /** With `wearing`, it has that effect on the way, and can choose an ordinary dive instead. */
  dives?: { feet?: number; staysUp?: boolean; wearing?: Id };
  /** At any distance, or out to so many feet. */
  seesInDark?: true | number;
  /** How many feet around it a light that it holds makes bright. */
  shines?(self: Combatant): number;
  aimsInPoorVisibility?: boolean;
  seesUnderwater?: boolean;
  /** Blinding chemicals do not reach its eyes. */
  shieldsEyes?: boolean;
  /** It has what First Aid and medical care call for. */
  medicalSupplies?: boolean;
  /** A skill that it may give First Aid with, in place of Medicine. */
  treatsWith?: Skill;
  /** Once it has dashed in a turn, no ground is difficult. */
  dashesOverRoughGround?: boolean;
  needsNoRunUp?: boolean;
  /** It stands up for nothing, crawls at full speed, and passes through anyone's space with ease. */
  tumbles?: boolean;
  /** A reload that takes an action takes a bonus action, and one that takes a bonus action is free. */
  reloadsFaster?: boolean;
  reloadsFreely?: boolean;
  /** It can hold a second inspiration behind the first. */
  inspiredTwice?: boolean;
  /** Its ranged attacks give it away only if they hit. */
  hiddenUntilItHits?: boolean;
  /** It is not Unconscious for being dying or stable. */
  awakeAtZero?: boolean;
  /** If it rolls first in a group check and succeeds, its allies have advantage. */
  leadsGroups?: boolean;
  /** It can Help whoever hears it. */
  helpsByVoice?: boolean;
  /** How many death saves it has to make to be stable. */
  stableAfter?: number;
  /** The first level of a condition does not hamper a vehicle that it drives. */
  nursesVehicles?: boolean;
  /** What it adds to a vehicle that it drives. With `steady`, the motion does not hamper its allies' attacks. */
  driving?: Partial<Record<VehicleAbility, number>> & { steady?: boolean };
  breathes?: 'water' | 'only-water' | 'nothing';
  /** How many minutes it holds its breath, given the usual number. */
  holdsBreath?(minutes: number): number;
}
