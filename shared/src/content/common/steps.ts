import { diceText, parseDice } from '../../engine/dice.ts';
import type { Attack, Damage, DamagePart } from '../../engine/features/facts.ts';
import type { Bearer } from '../../engine/features/feature.ts';
import { collect, has } from '../../engine/features/hooks.ts';
import type { Hooks } from '../../engine/features/stages.ts';
import { termsOf, totalOf } from '../../engine/modifiers.ts';
import { show } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, everyoneIn } from '../../engine/world.ts';
import {
  ABILITY_NAMES,
  type Ability,
  CONDITIONS,
  type Duration,
  type Effect,
  type Id,
  type Question,
  type Square,
  type Term,
} from '../../model/index.ts';
import { endOfNextTurn, endOfThisTurn, ROUNDS_IN_MINUTE } from '../../rules/creatures/durations.ts';
import { addEffect, inflict, removeEffects } from '../../rules/creatures/effects.ts';
import { type DamageDice, halved, rollLots, takeDamage } from '../../rules/harm/damage.ts';
import { rollSave, type SaveRequest } from '../../rules/rolls/checks.ts';
import { type Refusal, unless } from '../../rules/rule.ts';
import { sees } from '../../rules/sight/sight.ts';
import { cannotPick } from '../../rules/space/scene.ts';
import { isTurnOf, turnIn } from '../../rules/turns/encounter.ts';

export interface Resisted {
  ability: Ability;
  dc: number;
  poison?: boolean;
}

export const saveText = ({ ability, dc }: Resisted): string => `DC ${dc} ${ABILITY_NAMES[ability]} save`;

/** For a feature that the book gives no range: it reaches across the largest map. */
export const ANY_DISTANCE = 5000;

export const savesAgainst = (play: Play, { self, feature }: Bearer, target: Combatant, save: SaveRequest): boolean =>
  rollSave(play, target, { cause: feature.name, source: { self, feature }, ...save }).success;

/** The target saves, or gains the effect. Gives true if it failed. */
export function saveOr(
  play: Play,
  { self, feature }: Bearer,
  target: Combatant,
  save: Resisted,
  given: Effect,
): boolean {
  if (target.now.status === 'dead') return false;
  const against = CONDITIONS.find((condition) => condition === given.feature);
  if (savesAgainst(play, { self, feature }, target, { ...save, against })) return false;
  inflict(play, target, against === 'prone' ? given : { source: self.id, cause: feature.name, ...given });
  return true;
}

/** For a minute, with another save as each of the target's turns ends. */
export const untilShakenOff = (feature: Id, target: Combatant, { ability, dc, poison }: Resisted): Effect => ({
  feature,
  ends: endOfNextTurn(target, ROUNDS_IN_MINUTE),
  saveEnds: { ability, dc },
  ...(poison && { poisonDc: dc }),
});

type Terms = Pick<Damage, 'critical' | 'pv' | 'secondary'> & { save?: Resisted };

const boostsOf = (who: Combatant): Term[] => termsOf(collect(who, 'featureDamage', {}));

/** A feature's dice for an area, with what its bearer adds to such damage. */
export function boostedDice(who: Combatant, own: string): string {
  const dice = parseDice(own);
  return diceText({ ...dice, flat: dice.flat + totalOf(boostsOf(who)) });
}

/** Rolls a feature's damage, halved by a save if there is one. */
export function rollHarm(
  play: Play,
  { self, feature }: Bearer,
  target: Combatant,
  lot: DamageDice,
  { save, critical, secondary }: Terms,
): { parts: DamagePart[]; saved: boolean } {
  const saved = !!save && savesAgainst(play, { self, feature }, target, save);
  const { parts, card } = rollLots(
    play,
    self,
    [{ ...lot, source: feature.name }],
    secondary ? [] : boostsOf(self),
    critical ? 2 : 1,
  );
  show(play, [target], card);
  return { parts: saved ? halved(parts) : parts, saved };
}

/** Deals it as a wound of its own. Gives true unless the target saved. */
export function harm(play: Play, bearer: Bearer, target: Combatant, lot: DamageDice, terms: Terms = {}): boolean {
  const { parts, saved } = rollHarm(play, bearer, target, lot, terms);
  const { save, ...rest } = terms;
  takeDamage(play, target, { ...rest, parts, source: bearer.self, save: save && { ability: save.ability, saved } });
  return !saved;
}

export type Option = NonNullable<Question['options']>[number];

/** Asks which of some options it takes, if any. */
export function choose<T extends Option>(
  play: Play,
  { self, feature }: Pick<Bearer, 'self' | 'feature'>,
  question: string,
  options: readonly T[],
): T | undefined {
  if (options.length === 0) return undefined;
  const asked = [{ who: self, offer: feature.id, options: options.map(({ id, label }) => ({ id, label })) }];
  const [answer] = play.ask({ title: feature.name, lines: [question], asked });
  return answer?.take ? (options.find(({ id }) => id === answer.with) ?? options[0]) : undefined;
}

/** Hooks for after each of the bearer's attacks, hit or miss. */
export const afterAttack = (run: (at: Bearer & { play: Play; attack: Attack }) => unknown): Hooks => ({
  onHit: run,
  onMiss: run,
});

export const isInAttackAction = ({ attacker, timing }: Attack): boolean => timing === 'action' && isTurnOf(attacker);

/** Whoever's turn it is. Outside combat there is none. */
export const endOfCurrentTurn = (who: Combatant): Duration | undefined =>
  turnIn(who.world, who.now.scene) ? endOfThisTurn(who) : undefined;

/** Has it keep a creature in mind for the rest of the turn. */
export function markForTurn(play: Play, who: Combatant, feature: Id, other: Combatant | undefined): void {
  const ends = endOfCurrentTurn(who);
  if (ends) addEffect(play, who, { feature, source: other?.id, ends });
}

export const hasMarked = (who: Combatant, id: Id, other: Combatant | undefined): boolean =>
  !!other && who.now.effects.some(({ feature, source }) => feature === id && source === other.id);

export const markedBy = (giver: Combatant, id: Id): Combatant[] =>
  everyoneIn(giver.world, giver.now.scene).filter((who) => hasMarked(who, id, giver));

export const unmark = (play: Play, who: Combatant, id: Id, other: Combatant | undefined): void =>
  removeEffects(play, who, ({ feature, source }) => feature === id && source === other?.id);

export function toggle(play: Play, who: Combatant, feature: Id): void {
  if (has(who, feature)) removeEffects(play, who, feature);
  else addEffect(play, who, { feature });
}

export const cannotPickInSight = ({ self, target }: { self: Combatant; target?: Combatant }): Refusal =>
  cannotPick(self, target) ?? (target && unless(sees(self, target), `${self.name} cannot see ${target.name}.`));

/** Clockwise, as a d8 counts them. */
export const COMPASS: Record<string, Square> = {
  North: [0, -1],
  Northeast: [1, -1],
  East: [1, 0],
  Southeast: [1, 1],
  South: [0, 1],
  Southwest: [-1, 1],
  West: [-1, 0],
  Northwest: [-1, -1],
};
