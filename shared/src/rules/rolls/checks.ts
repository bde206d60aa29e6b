import type { Check, Save } from '../../engine/features/facts.ts';
import { collect, hasKnack, verdictOf } from '../../engine/features/hooks.ts';
import {
  disadvantage,
  from,
  hamperedBy,
  lessIgnored,
  type Modifier,
  modeOf,
  termsOf,
  totalOf,
} from '../../engine/modifiers.ts';
import { disclose, type Sentence, show, veiled, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, isOfParty, statBlockOf } from '../../engine/world.ts';
import { ABILITY_NAMES, type Ability, type RollMode, SKILL_ABILITIES, type Skill, titleOf } from '../../model/index.ts';
import { betterOf, checkBonuses, saveBonuses } from '../creatures/stats.ts';
import { isFloundering } from '../movement/modes.ts';
import { visibilityOf } from '../sight/sight.ts';
import { spaceOf } from '../space/scene.ts';
import { checkAtTheWheel, saveAtTheWheel } from '../vehicles/handling.ts';
import { againstDc, dcTerm, marginOf, meets, type Result, rollCard, rollD20 } from './d20.ts';

export const skillCheck = (skill: Skill, purpose?: Check['purpose']): Check => ({
  ability: SKILL_ABILITIES[skill],
  skill,
  purpose,
});

export const checkName = ({ ability, skill }: Check): string => (skill ? titleOf(skill) : ABILITY_NAMES[ability]);

/** Perception that names no sense is hampered as sight is. */
function surroundings(who: Combatant, { skill, sense = 'sight' }: Check): Modifier[] {
  if (skill !== 'perception' || sense !== 'sight') return [];
  return [
    ...(visibilityOf(who, spaceOf(who)) === 'good' ? [] : [from('Poor visibility', hamperedBy('poor-visibility'))]),
    ...(isFloundering(who) && !hasKnack(who, 'seesUnderwater') ? [from('Underwater', disadvantage())] : []),
  ];
}

const abilityIn = (who: Combatant, check: Check): Ability =>
  collect(who, 'checksWith', check).reduce((best, { ability }) => betterOf(who, best, ability), check.ability);

export const checkModifiers = (who: Combatant, check: Check, extra: readonly Modifier[] = []): Modifier[] =>
  lessIgnored([
    ...checkBonuses(who, abilityIn(who, check), check.skill),
    ...collect(who, 'check', check),
    ...surroundings(who, check),
    ...checkAtTheWheel(who, check),
    ...extra,
  ]);

export const checkBonus = (who: Combatant, check: Check): number => totalOf(termsOf(checkModifiers(who, check)));

export const saveModifiers = (who: Combatant, save: Save & { ability: Ability }): Modifier[] => [
  ...saveBonuses(who, save.ability),
  ...collect(who, 'save', save),
  ...saveAtTheWheel(who, save),
];

export function rollCheck(
  play: Play,
  who: Combatant,
  check: Check,
  dc?: number,
  title = words`${who} rolls ${checkName(check)}`,
  extra: readonly Modifier[] = [],
): Result {
  const roll = rollD20(
    play,
    who,
    checkName(check),
    checkModifiers(who, check, extra),
    againstDc('check', dc, { check }),
  );
  const success = dc === undefined || meets(roll, dc);
  const outcome =
    dc === undefined ? {} : { against: dcTerm(dc), verdict: { text: success ? 'Success' : 'Failure', success } };
  show(play, title.about, rollCard('check', title, roll, outcome));
  return { ...roll, success };
}

export interface SaveRequest extends Save {
  ability: Ability;
  dc?: number;
  cause?: string;
  extra?: readonly Modifier[];
}

export function rollSave(play: Play, who: Combatant, { dc, cause, extra = [], ...save }: SaveRequest): Result {
  const name = `${ABILITY_NAMES[save.ability]} save`;
  const roll = rollD20(
    play,
    who,
    `a ${name}`,
    [...saveModifiers(who, save), ...extra],
    againstDc('save', dc, { save }),
  );
  const title = words`${who}: ${name}${cause ? ` against ${cause}` : ''}`;
  const report = (success: boolean): void => {
    const outcome =
      dc === undefined ? {} : { against: dcTerm(dc), verdict: { text: success ? 'Saved' : 'Failed', success } };
    show(play, [who], rollCard('save', title, roll, outcome));
  };
  if (dc === undefined || meets(roll, dc)) {
    report(true);
    return { ...roll, success: true };
  }
  report(false);
  const mayReact = !play.isSecret || !isOfParty(who);
  const success = mayReact && verdictOf(play, [who], 'onFailedSave', { ...save, dc }) === 'succeed';
  if (success) report(true);
  return { ...roll, success };
}

const PASSIVE_SHIFT: Record<RollMode, number> = { normal: 0, advantage: 5, disadvantage: -5 };

export function passiveCheck(who: Combatant, skill: Skill, focus: Pick<Check, 'sense' | 'subjects'> = {}): number {
  const check = { ...skillCheck(skill, 'passive'), ...focus };
  const printed = skill === 'perception' ? statBlockOf(who)?.passivePerception : undefined;
  const modifiers = checkModifiers(who, check);
  // A printed figure holds the creature's own ability and training, and nothing that a feature adds.
  const counted = printed === undefined ? modifiers : modifiers.filter(({ feature }) => feature);
  return (printed ?? 10) + totalOf(termsOf(counted)) + PASSIVE_SHIFT[modeOf(modifiers)];
}

export function bestCheck(who: Combatant, skills: readonly [Skill, ...Skill[]], about: Partial<Check> = {}): Check {
  const worth = (check: Check): number => checkBonus(who, check);
  return skills
    .map((skill) => ({ ...skillCheck(skill, 'contest'), ...about }))
    .reduce((best, check) => (worth(check) > worth(best) ? check : best));
}

/** Who rolls, what, and anything that comes on top of its own modifiers. */
export type Contender = [Combatant, Check, (readonly Modifier[])?];

/** True if the challenger wins. A tie changes nothing. */
export const contest = (play: Play, title: Sentence, challenger: Contender, defender: Contender): boolean =>
  contestMargin(play, title, challenger, defender) > 0;

/** By how much the challenger wins. */
export function contestMargin(
  play: Play,
  title: Sentence,
  [challenger, tried, helps = []]: Contender,
  [defender, resisted, defends = []]: Contender,
): number {
  const attempt = { subjects: [defender], ...tried };
  const resistance = { subjects: [challenger], ...resisted };
  const first = rollD20(play, challenger, checkName(attempt), [...checkModifiers(challenger, attempt), ...helps], {
    kind: 'check',
    check: attempt,
  });
  const second = rollD20(
    play,
    defender,
    checkName(resistance),
    [...checkModifiers(defender, resistance), ...defends],
    againstDc('check', first.total, { check: resistance }),
  );
  const margin = marginOf(first, second);
  const success = margin > 0;
  const verdict = { text: success ? 'Wins' : margin === 0 ? 'Tied' : 'Loses', success };
  const against = { label: checkName(resistance), value: second.total };
  const attempted = words`${title} (${checkName(attempt)})`;
  const card = rollCard('check', attempted, first, { against, verdict });
  if (play.knows(defender) && !play.knows(challenger))
    disclose(play, [defender], card, { ...card, title: veiled(play, attempted).text, notes: [] });
  else show(play, title.about, card);
  show(play, [defender], rollCard('check', words`${defender} resists (${checkName(resistance)})`, second));
  return margin;
}
