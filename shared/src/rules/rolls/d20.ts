import { parseDice, sum } from '../../engine/dice.ts';
import { type Amendment, interruptions, type Occasion, type Rolling } from '../../engine/features/interrupts.ts';
import { bonus, from, lessIgnored, type Modifier, modeOf, ofKind, termsOf, totalOf } from '../../engine/modifiers.ts';
import type { Sentence } from '../../engine/narration.ts';
import { combined, type Play } from '../../engine/play.ts';
import type { Combatant } from '../../engine/world.ts';
import { type Id, listed, type RollCard, type Ruling, type Term } from '../../model/index.ts';
import { removeEffects } from '../creatures/effects.ts';

export type D20 = Pick<RollCard, 'mode' | 'faces' | 'kept' | 'terms' | 'total' | 'notes' | 'physical'> & {
  failed: boolean;
  /** It succeeds with no die rolled. */
  certain?: boolean;
  /** The least that its face counts as. */
  floor?: number;
};
export type Result = D20 & { success: boolean };

const GM = 'The GM';

/** The GM's word on advantage replaces all the rules' own. */
export function underRuling(modifiers: readonly Modifier[], { mode, bonus: value }: Ruling): Modifier[] {
  return [
    ...modifiers.filter(({ is }) => !mode || (is !== 'advantage' && is !== 'disadvantage')),
    ...(mode && mode !== 'normal' ? [from(GM, { is: mode })] : []),
    ...(value ? [from(GM, bonus(value))] : []),
  ];
}

export function explainMode(modifiers: readonly Modifier[]): string[] {
  const sources = (is: 'advantage' | 'disadvantage'): string =>
    [...new Set(ofKind(modifiers, is).map(({ source }) => source))].join(', ');
  const [helps, hampers] = [sources('advantage'), sources('disadvantage')];
  if (helps && hampers) return [`Advantage (${helps}) and disadvantage (${hampers}) cancel out.`];
  return helps ? [`Advantage: ${helps}.`] : hampers ? [`Disadvantage: ${hampers}.`] : [];
}

/** What a d20 is rolled for. With it, features may have the die rolled again. */
export interface Stakes extends Occasion {
  /** Missing when the roller cannot tell. */
  succeeds?(roll: D20): boolean;
}

export const againstDc = (kind: Stakes['kind'], dc: number | undefined, what?: Omit<Occasion, 'kind'>): Stakes => ({
  kind,
  ...what,
  succeeds: dc === undefined ? undefined : (roll) => meets(roll, dc),
});

/** The purposes of attack rolls, as the tape names them. */
export const ATTACK_ROLLS = ['the attack', 'the throw'];

function withFaces(roll: D20, faces: number[]): D20 {
  const kept = roll.mode === 'disadvantage' ? Math.min(...faces) : Math.max(...faces);
  return { ...roll, faces, kept, total: Math.max(kept, roll.floor ?? 0) + totalOf(roll.terms) };
}

/** Of two dice the lower goes, which is never the worse choice. The new face stands. */
function rerolled(play: Play, who: Combatant, roll: D20, purpose = 'the reroll'): D20 {
  const lowest = Math.min(...roll.faces);
  const [face = lowest] = play.roll(who, purpose, 20).faces;
  const notes = [...roll.notes, `Rerolled the ${lowest}.`];
  return withFaces({ ...roll, notes }, roll.faces.with(roll.faces.indexOf(lowest), face));
}

function amended(play: Play, who: Combatant, roll: D20, amendment: Amendment, source: string): D20 {
  if (amendment.is === 'reroll') return rerolled(play, who, roll);
  if (amendment.is === 'bonus')
    return withFaces({ ...roll, terms: [...roll.terms, { label: source, value: amendment.value }] }, roll.faces);
  const notes = [...roll.notes, `${source}: the ${roll.kept} counts as ${amendment.face}.`];
  return withFaces({ ...roll, notes }, roll.faces.with(roll.faces.indexOf(roll.kept), amendment.face));
}

/** What adds to a roll comes before the outcome is known, and rerolls after. */
function afterInterrupts(play: Play, who: Combatant, first: D20, { succeeds, ...occasion }: Stakes): D20 {
  let roll = first;
  const taken = occasion.attack?.taken ?? [];
  const facts = (): Rolling => ({ ...occasion, taken, face: roll.kept, total: roll.total, success: succeeds?.(roll) });
  for (const { result, source } of interruptions(play, who, 'onRolled', facts, taken))
    roll = amended(play, who, roll, result, source);
  const ifFailed = (): Rolling | undefined => (succeeds?.(roll) ? undefined : facts());
  for (const { result, source } of interruptions(play, who, 'onFailedRoll', ifFailed, taken))
    roll = amended(play, who, roll, result, source);
  return roll;
}

const unrolled = (reasons: readonly Modifier[], failed: boolean): D20 => ({
  mode: 'normal',
  faces: [],
  kept: 0,
  terms: [],
  total: 0,
  failed,
  certain: !failed,
  notes: [`No roll: ${listed(reasons.map(({ source }) => source))}.`],
});

export function rollD20(play: Play, who: Combatant, purpose: string, all: readonly Modifier[], stakes?: Stakes): D20 {
  const isSpentByUse = (id?: Id): boolean => !!play.content.features.get(id ?? '')?.once;
  // Using up an effect would show on the hero's token, so a secret roll goes without it.
  const given = all.filter(({ feature }) => !play.isSecret || !isSpentByUse(feature));
  const rulings = play.takeRulings(who, ATTACK_ROLLS.includes(purpose));
  const lent = stakes ? [...interruptions(play, who, 'onRolling', () => stakes)] : [];
  const offered = [...given, ...lent.map(({ result, source }) => from(source, result))];
  const modifiers = underRuling(lessIgnored(offered), combined(rulings));
  const [failures, successes] = [ofKind(modifiers, 'fail'), ofKind(modifiers, 'succeed')];
  if (failures.length > 0) return unrolled(failures, true);
  if (successes.length > 0) {
    removeEffects(
      play,
      who,
      ({ feature }) => isSpentByUse(feature) && successes.some((used) => used.feature === feature),
    );
    return unrolled(successes, false);
  }
  const mode = modeOf(modifiers);
  const { faces, physical } = play.roll(who, purpose, 20, mode === 'normal' ? 1 : 2);
  const terms = termsOf(modifiers);
  for (const { dice, source } of ofKind(modifiers, 'dice')) {
    const { count, sides } = parseDice(dice);
    terms.push({ label: source, value: sum(play.roll(who, source, sides, count).faces) });
  }
  const [least] = ofKind(modifiers, 'at-least').sort((a, b) => b.face - a.face);
  const notes = explainMode(modifiers);
  let roll = withFaces(
    {
      mode,
      faces,
      kept: 0,
      terms,
      total: 0,
      failed: false,
      floor: least?.face,
      notes,
      physical: physical || undefined,
    },
    faces,
  );
  // Its own purpose keeps it apart, on the tape, from a feature's reroll.
  for (const { reroll } of rulings) if (reroll) roll = rerolled(play, who, roll, `the GM’s reroll of ${purpose}`);
  if (stakes) roll = afterInterrupts(play, who, roll, stakes);
  if (least && roll.kept < least.face) roll.notes.push(`${least.source}: the ${roll.kept} counts as ${least.face}.`);
  removeEffects(play, who, ({ feature }) => isSpentByUse(feature) && given.some((used) => used.feature === feature));
  return roll;
}

export function rollCard(kind: RollCard['kind'], title: Sentence, roll: D20, rest: Partial<RollCard> = {}): RollCard {
  const { mode, faces, kept, terms, total, notes, physical } = roll;
  return {
    is: 'roll',
    kind,
    title: title.text,
    mode,
    faces,
    kept,
    terms,
    total,
    physical,
    ...rest,
    notes: [...notes, ...(rest.notes ?? [])],
  };
}

export const meets = (roll: D20, dc: number): boolean => !!roll.certain || (!roll.failed && roll.total >= dc);

type Ranked = Pick<D20, 'total' | 'certain' | 'failed'>;

/** By how much one roll of a contest beats the other. A roll that needs no die wins, or loses, by 1. */
export function marginOf(first: Ranked, second: Ranked): number {
  const rank = ({ certain, failed }: Ranked): number => (certain ? 1 : failed ? -1 : 0);
  return Math.sign(rank(first) - rank(second)) || first.total - second.total;
}

export const dcTerm = (value: number): Term => ({ label: 'DC', value });
