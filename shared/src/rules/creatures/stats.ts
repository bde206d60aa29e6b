import type { Attack } from '../../engine/features/facts.ts';
import { collect, knacksOf } from '../../engine/features/hooks.ts';
import { bonus, from, type Modifier, ofKind, scaled, totalOf } from '../../engine/modifiers.ts';
import { type Combatant, statBlockOf } from '../../engine/world.ts';
import {
  ABILITY_NAMES,
  type Ability,
  type EquipmentCategory,
  HEALTH_BANDS,
  type MoveMode,
  SIZES,
  type Size,
  type Skill,
  titleOf,
} from '../../model/index.ts';
import { vehicleDefense, vehicleModifier } from '../vehicles/handling.ts';
import { vehicleSpeeds } from '../vehicles/state.ts';

export function abilityModifier(who: Combatant, ability: Ability): number {
  const { sheet } = who;
  if (sheet.is === 'vehicle' && (ability === 'str' || ability === 'dex' || ability === 'con'))
    return vehicleModifier(who, ability);
  return sheet.is === 'hero'
    ? Math.floor((sheet.scores[ability] - 10) / 2)
    : (statBlockOf(who)?.modifiers[ability] ?? 0);
}

export const abilityBonus = (who: Combatant, ability: Ability): Modifier =>
  from(ABILITY_NAMES[ability], bonus(abilityModifier(who, ability)));

export const betterOf = (who: Combatant, first: Ability, second: Ability): Ability =>
  abilityModifier(who, second) > abilityModifier(who, first) ? second : first;

/** Levels and challenge ratings share one table. */
export const proficiencyFor = (grade: number): number => 1 + Math.ceil(Math.max(1, grade) / 4);

export function proficiencyOf(who: Combatant): number {
  const { sheet } = who;
  return proficiencyFor(sheet.is === 'hero' ? sheet.level : (statBlockOf(who)?.cr ?? 0));
}

export const proficiencyBonus = (who: Combatant, proficient: boolean): Modifier[] =>
  proficient ? [from('Proficiency', bonus(proficiencyOf(who)))] : [];

export const isTrainedIn = (who: Combatant, category: EquipmentCategory): boolean =>
  who.sheet.is !== 'hero' ||
  who.sheet.equipment.includes(category) ||
  collect(who, 'trains', {}).some((one) => one.category === category);

export function checkBonuses(who: Combatant, ability: Ability, skill?: Skill): Modifier[] {
  const { sheet } = who;
  if (!skill) return [abilityBonus(who, ability)];
  if (sheet.is === 'hero') {
    if (sheet.expertise.includes(skill))
      return [abilityBonus(who, ability), from('Expertise', bonus(proficiencyOf(who) * 2))];
    return [abilityBonus(who, ability), ...proficiencyBonus(who, sheet.skills.includes(skill))];
  }
  const printed = statBlockOf(who)?.skills[skill];
  return [printed === undefined ? abilityBonus(who, ability) : from(titleOf(skill), bonus(printed))];
}

export function saveBonuses(who: Combatant, ability: Ability): Modifier[] {
  const { sheet } = who;
  if (sheet.is === 'hero') return [abilityBonus(who, ability), ...proficiencyBonus(who, sheet.saves.includes(ability))];
  const printed = statBlockOf(who)?.saves[ability];
  return [printed === undefined ? abilityBonus(who, ability) : from('Save', bonus(printed))];
}

/** The DC of a save against its weapons and explosives. */
export const weaponDc = (who: Combatant, proficient = true): number =>
  8 + abilityModifier(who, 'dex') + (proficient ? proficiencyOf(who) : 0);

/** Missing in a player's view of a foe, when the table hides it. */
export function defenseOf(who: Combatant): number | undefined {
  const { sheet } = who;
  if (sheet.is === 'glimpse') return sheet.defense;
  if (sheet.is === 'vehicle') return sheet.glimpsed ? sheet.glimpsed.defense : vehicleDefense(who);
  return (sheet.is === 'hero' ? sheet.defense : (statBlockOf(who)?.defense ?? 10)) + defenseBonus(who);
}

const defenseBonus = (who: Combatant, attack?: Attack): number =>
  totalOf(ofKind(collect(who, 'defense', { attack }), 'bonus'));

/** As a difference from the usual figure, since that is all that a glimpse holds. */
export function defenseAgainst(who: Combatant, attack: Attack): number | undefined {
  const usual = defenseOf(who);
  return usual === undefined ? undefined : usual + defenseBonus(who, attack) - defenseBonus(who);
}

export function maxHpOf(who: Combatant): number {
  const { sheet } = who;
  if (sheet.is === 'glimpse') return HEALTH_BANDS;
  if (sheet.is === 'vehicle') return sheet.block.hull?.hp ?? 1;
  return scaled(sheet.is === 'hero' ? sheet.maxHp : (statBlockOf(who)?.hp ?? 1), collect(who, 'maxHp', {}));
}

/** The speeds that it has by nature or in its present shape, before any condition. */
export function listedSpeeds(who: Combatant): Partial<Record<MoveMode, number>> {
  const { sheet } = who;
  if (sheet.is === 'glimpse') return sheet.speeds ?? {};
  if (sheet.is === 'vehicle') return vehicleSpeeds(who);
  const changed = knacksOf(who, 'speeds').at(-1);
  if (changed) return changed;
  const fly = knacksOf(who, 'flies')[0];
  if (sheet.is === 'hero') return fly ? { run: sheet.speed, fly } : { run: sheet.speed };
  const block = statBlockOf(who);
  return { run: block?.speed ?? 0, ...(fly && { fly }), ...block?.modes };
}

/** Its fastest. */
export const speedOf = (who: Combatant): number =>
  scaled(Math.max(0, ...Object.values(listedSpeeds(who))), collect(who, 'speed', {}));

/** Which of its speeds a mode draws on. */
export const speedUsedBy = (who: Combatant, mode: MoveMode): MoveMode => (listedSpeeds(who)[mode] ? mode : 'run');

export const speedIn = (who: Combatant, mode: MoveMode): number =>
  scaled(listedSpeeds(who)[speedUsedBy(who, mode)] ?? 0, collect(who, 'speed', {}));

export function sizeOf(who: Combatant): Size {
  const { sheet } = who;
  if (sheet.is === 'vehicle') return sheet.block.size;
  return sheet.is === 'glimpse' ? sheet.size : (knacksOf(who, 'size').at(-1) ?? statBlockOf(who)?.size ?? 'medium');
}

export const isNoLargerThan = (who: Combatant, size: Size): boolean =>
  SIZES.indexOf(sizeOf(who)) <= SIZES.indexOf(size);

export const sizesLarger = (who: Combatant, than: Combatant): number =>
  SIZES.indexOf(sizeOf(who)) - SIZES.indexOf(sizeOf(than));

/** Heroes and their companions have them. */
export function hitDiceOf({ sheet }: Combatant): { count: number; sides: number } | undefined {
  if (sheet.is === 'hero') return { count: sheet.level, sides: sheet.hitDie };
  return sheet.is === 'npc' ? sheet.hitDice : undefined;
}

export const hitDiceLeft = (who: Combatant): number => Math.max(0, (hitDiceOf(who)?.count ?? 0) - who.now.hitDiceSpent);

export const halfOfHitDice = (who: Combatant): number => Math.ceil((hitDiceOf(who)?.count ?? 0) / 2);
