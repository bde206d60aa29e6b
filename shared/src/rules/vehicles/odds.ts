import { type Modifier, modeOf, termsOf, totalOf } from '../../engine/modifiers.ts';
import type { Combatant } from '../../engine/world.ts';
import { FACES, waysToKeep } from '../attacks/odds.ts';
import { checkModifiers } from '../rolls/checks.ts';
import { driverOf, hasDriver, isMoving, requiredDrive } from './crew.ts';
import { BOTCH, type DuelKind, duelSide } from './driving.ts';
import { cappedBy, drivingCheck } from './handling.ts';

/** Each total that a roll can come to, with its chance. */
function spreadOf(modifiers: readonly Modifier[]): { total: number; chance: number }[] {
  const [mode, flat] = [modeOf(modifiers), totalOf(termsOf(modifiers))];
  return FACES.map((face) => ({ total: face + flat, chance: waysToKeep(face, mode) / 400 }));
}

export const chanceOf = (modifiers: readonly Modifier[], counts: (total: number) => number | boolean): number =>
  spreadOf(modifiers).reduce((sum, { total, chance }) => sum + chance * Number(counts(total)), 0);

export interface DuelPreview {
  modifiers: Modifier[];
  /** Missing when the seat does not know the other driver's figures. */
  against?: Modifier[];
  /** From 0 to 1: of winning, and of losing by enough to risk a crash. */
  odds?: { wins: number; botches: number };
}

function modifiersIn(vehicle: Combatant, kind: DuelKind, pushed?: Combatant): Modifier[] {
  const { driver, check, extra } = duelSide(vehicle, kind, pushed);
  return [...checkModifiers(driver, check), ...extra];
}

export function previewDuel(who: Combatant, other: Combatant, kind: DuelKind): DuelPreview {
  const modifiers = modifiersIn(requiredDrive(who), kind, other);
  if (!hasDriver(other) || !isMoving(other)) return { modifiers: [], odds: { wins: 1, botches: 0 } };
  if ((driverOf(other)?.sheet.is ?? 'glimpse') === 'glimpse') return { modifiers };
  const against = modifiersIn(other, kind);
  const by = (isIt: (margin: number) => boolean): number =>
    chanceOf(modifiers, (own) => chanceOf(against, (theirs) => isIt(own - theirs)));
  return { modifiers, against, odds: { wins: by((margin) => margin > 0), botches: by((margin) => margin <= -BOTCH) } };
}

export function previewStunt(who: Combatant, dc: number): Required<Omit<DuelPreview, 'against'>> {
  const vehicle = requiredDrive(who);
  const modifiers = [...checkModifiers(who, drivingCheck(vehicle)), ...cappedBy(vehicle, who)];
  const [wins, botches] = [
    chanceOf(modifiers, (total) => total >= dc),
    chanceOf(modifiers, (total) => total <= dc - BOTCH),
  ];
  return { modifiers, odds: { wins, botches } };
}
