export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

export const SKILL_ABILITIES = {
  acrobatics: 'dex',
  'arts-and-crafts': 'wis',
  athletics: 'str',
  computers: 'int',
  deception: 'cha',
  endurance: 'con',
  insight: 'wis',
  intimidation: 'cha',
  investigation: 'int',
  mechanics: 'int',
  medicine: 'int',
  'natural-sciences': 'int',
  perception: 'wis',
  performance: 'cha',
  persuasion: 'cha',
  security: 'int',
  'sleight-of-hand': 'dex',
  'social-sciences': 'int',
  stealth: 'dex',
  streetwise: 'wis',
  survival: 'wis',
  vehicles: 'dex',
} as const satisfies Record<string, Ability>;
export type Skill = keyof typeof SKILL_ABILITIES;
export const SKILLS = Object.keys(SKILL_ABILITIES) as Skill[];

/** Smallest first, so that "two sizes larger" is a difference of indices. */
export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export type Size = (typeof SIZES)[number];

export const SIDES = ['heroes', 'foes'] as const;
export type Side = (typeof SIDES)[number];

export const DAMAGE_TYPES = [
  'acid',
  'ballistic',
  'bludgeoning',
  'cold',
  'electrical',
  'explosive',
  'fire',
  'necrotic',
  'piercing',
  'poison',
  'psychic',
  'radiation',
  'slashing',
] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const CONDITIONS = [
  'blinded',
  'burning',
  'deafened',
  'distracted',
  'encumbered',
  'exhaustion',
  'frightened',
  'grappled',
  'incapacitated',
  'intoxication',
  'paralyzed',
  'prone',
  'restrained',
  'sickened',
  'stunned',
  'unconscious',
] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The highest level of each condition that has levels. */
export const CONDITION_LEVELS: Partial<Record<Condition, number>> = { exhaustion: 6, intoxication: 4 };

/** Weakest first. */
export const COVER_GRADES = ['none', 'half', 'three-quarters', 'total'] as const;
export type CoverGrade = (typeof COVER_GRADES)[number];

export const EQUIPMENT_CATEGORIES = ['basic', 'advanced', 'historical', 'improvised', 'military'] as const;
export type EquipmentCategory = (typeof EQUIPMENT_CATEGORIES)[number];

export const ROLL_MODES = ['normal', 'advantage', 'disadvantage'] as const;
export type RollMode = (typeof ROLL_MODES)[number];

export const FEET_PER_SQUARE = 5;

export const MOVE_MODES = ['run', 'climb', 'swim', 'fly', 'burrow'] as const;
export type MoveMode = (typeof MOVE_MODES)[number];
