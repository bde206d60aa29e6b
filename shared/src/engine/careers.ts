/** What heroes are made from: classes, backgrounds, professions and feats. */
import type { Ability, EquipmentCategory, Id, Skill } from '../model/index.ts';
import type { Feature } from './features/feature.ts';

export type Scores = Record<Ability, number>;

/** `count` of `from`. Where that is all of them, there is nothing to choose. */
interface Among<Is extends string, T> {
  is: Is;
  from: readonly T[];
  count: number;
  /** What the player is asked for, where the kind does not say it: "Plans", "Companion". */
  label?: string;
}

/** Something that a hero gets, or picks, in being made or in gaining a level. */
export type Grant =
  /** Each is +1. */
  | Among<'score', Ability>
  | Among<'skill' | 'expertise', Skill>
  | Among<'save', Ability>
  | Among<'equipment', EquipmentCategory>
  /** Plans, tricks, a companion, or one form of a feat. */
  | Among<'feature', Id>
  | { is: 'language' | 'wealth'; count: number };

export interface Talent extends Feature {
  grants?: readonly Grant[];
}

/** One figure for each level, from 1 to 10. */
export type ByLevel<T> = readonly [T, T, T, T, T, T, T, T, T, T];

export type TalentsByLevel = Partial<Record<number, readonly Talent[]>>;

export interface Archetype {
  id: Id;
  name: string;
  summary: string;
  ability: Ability;
  hitDie: number;
  /** The best of these counts toward Defense. */
  defendsWith: readonly Ability[];
  defenseBonus: ByLevel<number>;
  talents: TalentsByLevel;
}

export interface HeroClass {
  id: Id;
  name: string;
  summary: string;
  archetype: Archetype;
  saves: readonly Ability[];
  equipment: readonly EquipmentCategory[];
  /** Its skills and expertise. */
  grants: readonly Grant[];
  talents: TalentsByLevel;
  /** The plans or tricks open to it, the most useful first, and how many it knows. */
  repertoire?: { label: string; from: readonly Feature[]; known(level: number, scores: Scores): number };
  /** What a hero made in one click starts from: the abilities that matter most, a pack, and weapons to hold first. */
  advice: { abilities: readonly Ability[]; packs: readonly string[]; weapons: readonly Id[] };
}

/** A hero as a feat's prerequisite sees them. */
export interface Standing {
  level: number;
  heroClass: HeroClass;
  scores: Scores;
  wealth: number;
  feats: readonly Id[];
}

export interface Feat extends Talent {
  /** A basic feat is a minor one that can be taken again. A multiclass feat counts as major. */
  rank: 'basic' | 'minor' | 'major' | 'multiclass';
  requires?: { text: string; isMet(hero: Standing): boolean };
  /** Its figures rest on one unofficial source. */
  unconfirmed?: boolean;
}

/** A background or a profession. */
export interface Origin {
  id: Id;
  name: string;
  summary: string;
  grants: readonly Grant[];
  features: readonly Talent[];
  /** Its iconic equipment, in words. */
  keepsakes: readonly string[];
  /** Those of them that are in the catalogue of items. */
  gear?: readonly Id[];
}

/** A set of equipment. Its goods are items and vehicles. One without a price is issued on duty. */
export interface EquipmentPack {
  id: Id;
  name: string;
  priceLevel?: number;
  goods: readonly Id[];
  oneOf: readonly (readonly Id[])[];
  /** Things without figures. */
  extras: readonly string[];
}
