import type { Check } from '../../engine/features/facts.ts';
import { featuresOf } from '../../engine/features/hooks.ts';
import type { Occasion } from '../../engine/features/interrupts.ts';
import { advantage, from, hamperedBy, type Modifier } from '../../engine/modifiers.ts';
import { show, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, required } from '../../engine/world.ts';
import { ABILITY_NAMES, type Call, type Id, type RollRequest, SKILL_ABILITIES, type Trial } from '../../model/index.ts';
import { spendUse, usesLeft } from '../creatures/use-counts.ts';
import { type Refusal, unless } from '../rule.ts';
import { checkModifiers, checkName, rollCheck, rollSave, saveModifiers } from './checks.ts';
import { againstDc, dcTerm, meets, type Result, rollCard, rollD20 } from './d20.ts';

export const LUCK_DC = 11;

const NOTHING_NAMED = 'Name an ability or a skill.';

export const namesNothing = (trial: Trial): Refusal =>
  unless(trial.is !== 'check' || trial.ability || trial.skill, NOTHING_NAMED);

const checkOf = ({ ability, skill }: Extract<Trial, { is: 'check' }>): Check => ({
  ability: required(ability ?? (skill && SKILL_ABILITIES[skill]), NOTHING_NAMED),
  skill,
});

export function trialName(trial: Trial): string {
  if (trial.is !== 'check') return `${trial.is === 'luck' ? 'Luck' : ABILITY_NAMES[trial.ability]} save`;
  const check = checkOf(trial);
  const isUnusual = check.skill && SKILL_ABILITIES[check.skill] !== check.ability;
  return isUnusual ? `${ABILITY_NAMES[check.ability]} (${checkName(check)})` : checkName(check);
}

/** A call, as far as its group has got with it. */
type Called = Call & Pick<RollRequest, 'ledBy'>;

const calledMode = ({ mode = 'normal', ledBy }: Called): Modifier[] => [
  ...(mode === 'normal' ? [] : [from('The GM', mode === 'advantage' ? advantage() : hamperedBy('called-by-gm'))]),
  ...(ledBy ? [from(`${ledBy}’s lead`, advantage())] : []),
];

/** What the roll is for, whom it is against, and what the roller claims for it. */
export type Aim = Pick<Check, 'purpose' | 'subjects' | 'using'>;

export function occasionOf(trial: Trial, aim: Aim = {}): Occasion {
  if (trial.is === 'check') return { kind: 'check', check: { ...checkOf(trial), ...aim } };
  return { kind: 'save', save: trial.is === 'save' ? { ability: trial.ability, purpose: aim.purpose } : undefined };
}

/** All that would count toward the roll. */
export function trialModifiers(who: Combatant, call: Called, aim?: Aim): Modifier[] {
  const { check, save } = occasionOf(call.trial, aim);
  const ability = save?.ability;
  if (check) return checkModifiers(who, check, calledMode(call));
  return [...(ability ? saveModifiers(who, { ...save, ability }) : []), ...calledMode(call)];
}

export interface Claim {
  id: Id;
  name: string;
  /** "to promote a cause" */
  when: string;
}

/** Features that would count toward the roll in a case that only the table can judge. */
export function claimsFor(who: Combatant, trial: Trial): Claim[] {
  if (trial.is !== 'check') return [];
  return featuresOf(who).flatMap((bearer) => {
    const { id, name, claim } = bearer.feature;
    const when = claim?.({ ...bearer, ...checkOf(trial) });
    return when && usesLeft(who, bearer.feature) > 0 ? { id, name, when } : [];
  });
}

export function cannotClaim(who: Combatant, trial: Trial, using: readonly Id[] = []): Refusal {
  const stray = using.find((id) => !claimsFor(who, trial).some((claim) => claim.id === id));
  return stray && `${who.world.content.features.get(stray)?.name ?? 'That'} cannot be used with this roll.`;
}

export function stakeClaim(play: Play, who: Combatant, { id, name, when }: Claim): void {
  const feature = play.content.features.get(id);
  if (feature) spendUse(play, who, feature);
  tellFigures(play, who, words`${who} claims ${name}: ${when}.`);
}

export const dcOf = ({ trial, dc }: Call): number | undefined => dc ?? (trial.is === 'luck' ? LUCK_DC : undefined);

export function rollTrial(play: Play, who: Combatant, call: Called, using: readonly Id[] = []): Result {
  const { trial } = call;
  for (const claim of claimsFor(who, trial)) if (using.includes(claim.id)) stakeClaim(play, who, claim);
  const [dc, extra] = [dcOf(call), calledMode(call)];
  const title = words`${who} rolls ${trialName(trial)}`;
  if (trial.is === 'save') return rollSave(play, who, { ability: trial.ability, dc, extra });
  if (trial.is === 'check') return rollCheck(play, who, { ...checkOf(trial), using }, dc, title, extra);
  const needed = dc ?? LUCK_DC;
  const roll = rollD20(play, who, 'luck', extra, againstDc('save', needed));
  const success = meets(roll, needed);
  const verdict = { text: success ? 'Lucky' : 'Unlucky', success };
  show(play, [who], rollCard('save', title, roll, { against: dcTerm(needed), verdict }));
  return { ...roll, success };
}
