import type { Grant } from '../../engine/careers.ts';
import { has } from '../../engine/features/hooks.ts';
import { tell, tellFigures, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, type Content, combatant, required } from '../../engine/world.ts';
import {
  ABILITIES,
  ABILITY_NAMES,
  type Bonus,
  type CommandOf,
  type Extra,
  type HeroSheet,
  type Id,
  listed,
  SHEET_LIMITS,
  signed,
  titleOf,
} from '../../model/index.ts';
import { settle } from '../creatures/effects.ts';
import { hitDiceLeft, maxHpOf } from '../creatures/stats.ts';
import { mostUses } from '../creatures/use-counts.ts';
import { spendHitDice } from '../harm/healing.ts';
import { rollCheck } from '../rolls/checks.ts';
import { type CreatureRules, type GmRules, type Refusal, unless } from '../rule.ts';
import { isFighting } from '../turns/encounter.ts';
import { heroSheetOf } from './milestones.ts';
import { INITIATIVE } from './sums.ts';

export function bonusTargetName(to: Bonus['to']): string {
  const ability = ABILITIES.find((one) => to.startsWith(`${one}-`));
  return ability ? to.replace(`${ability}-`, `${ABILITY_NAMES[ability]} `) : titleOf(to);
}

export const describeBonuses = ({ bonuses }: Extra): string =>
  bonuses
    .map(({ to, gives }) => `${bonusTargetName(to)} ${typeof gives === 'number' ? signed(gives) : gives}`)
    .join(', ');

/** An unhurt hero stays unhurt, whatever this does to the hit point maximum. */
function changeSheet(play: Play, who: Combatant, changes: Partial<HeroSheet>): void {
  const isUnhurt = who.now.hp === maxHpOf(who);
  play.update('sheets', who.id, (it) => Object.assign(it, changes));
  if (isUnhurt) play.change(who, (it) => Object.assign(it, { hp: maxHpOf(who) }));
  settle(play, who);
}

type Rewriting = Pick<CommandOf<'adjust'>, 'was' | 'extra'>;
type List = 'extras' | 'adjustments';

function rewritten(who: Combatant, list: List, { was, extra }: Rewriting): Extra[] {
  const all = heroSheetOf(who)[list] ?? [];
  if (!was) return [...all, required(extra, 'There is nothing to add.')];
  const old = required(
    all.find(({ name }) => name === was),
    `${who.name} has nothing called ${was}.`,
  );
  return all.flatMap((one) => (one === old ? (extra ?? []) : one));
}

/** A maximum of 0 kills, which a slip of the finger must not. */
function leavesNoHitPoints({ world, id }: Combatant, sheet: HeroSheet): Refusal {
  const state = { ...world.state, sheets: { ...world.state.sheets, [id]: sheet } };
  const changed = combatant({ state, content: world.content }, id);
  return unless(maxHpOf(changed) > 0, `That would leave ${changed.name} with no hit points.`);
}

function cannotRewrite(who: Combatant, list: List, command: Rewriting): Refusal {
  const all = rewritten(who, list, command);
  const name = command.extra?.name;
  return (
    unless(all.length <= SHEET_LIMITS.extras, `A sheet holds ${SHEET_LIMITS.extras} of these at most.`) ??
    unless(all.filter((one) => one.name === name).length < 2, `${who.name} already has one called ${name}.`) ??
    leavesNoHitPoints(who, { ...heroSheetOf(who), [list]: all })
  );
}

function rewrite(play: Play, who: Combatant, list: List, command: Rewriting): void {
  const { was = '', extra } = command;
  const what = list === 'extras' ? words`${who}’s own feature` : words`The GM’s adjustment to ${who},`;
  const counts = extra && (extra.off ? 'switched off' : describeBonuses(extra) || 'no bonuses');
  tell(play, words`${what} “${extra?.name ?? was}”: ${counts ?? 'removed'}.`);
  changeSheet(play, who, { [list]: rewritten(who, list, command) });
}

export function badFigure({ features }: Content, id: Id, name: Id, value: number): Refusal {
  const figure = features.get(id)?.figures?.[name];
  if (!figure) return 'There is no such figure to edit.';
  return unless(
    value >= figure.min && value <= figure.max,
    `${figure.label} goes from ${figure.min} to ${figure.max}.`,
  );
}

const KEPT: Record<Grant['is'], string> = {
  score: 'ability scores',
  save: 'saves',
  skill: 'skills',
  expertise: 'expertise',
  equipment: 'equipment proficiencies',
  language: 'languages',
  wealth: 'Wealth Level',
  feature: 'picks',
};

/** What a feat put into the build is not undone by its switch. */
export function keptWhileOff({ feats }: Content, id: Id): string | undefined {
  const kept = [...new Set(feats.get(id)?.grants?.map(({ is }) => KEPT[is]))];
  return kept.length > 0
    ? `Still on the sheet: the ${listed(kept)} from this feat. Change the build to remove that.`
    : undefined;
}

export const sheetRules: CreatureRules<
  'write-notes' | 'write-feature' | 'switch-feat' | 'set-figure' | 'roll-initiative' | 'spend-hit-die'
> = {
  'write-notes': {
    check: (who) => void heroSheetOf(who),
    run(play, who, { notes }) {
      changeSheet(play, who, { notes });
      tell(play, words`${who}’s notes have changed.`, null);
    },
  },

  'write-feature': {
    check: (who, command) => cannotRewrite(who, 'extras', command),
    run: (play, who, command) => rewrite(play, who, 'extras', command),
  },

  'switch-feat': {
    check: (who, { feat }) =>
      unless(
        heroSheetOf(who).features.includes(feat) && who.world.content.feats.has(feat),
        `${who.name} has no such feat.`,
      ),
    run(play, who, { feat, on }) {
      const others = (heroSheetOf(who).off ?? []).filter((id) => id !== feat);
      tell(play, words`${who}’s ${play.content.feats.get(feat)?.name ?? feat} is switched ${on ? 'on' : 'off'}.`);
      const kept = !on && keptWhileOff(play.content, feat);
      if (kept) tell(play, words`${who}: ${kept}`);
      changeSheet(play, who, { off: on ? others : [...others, feat] });
    },
  },

  'set-figure': {
    check: (who, { feature, figure, value }) =>
      unless(has(who, feature) || heroSheetOf(who).features.includes(feature), `${who.name} has no such feat.`) ??
      badFigure(who.world.content, feature, figure, value),
    run(play, who, { feature: id, figure, value }) {
      const { figures = {} } = heroSheetOf(who);
      const { name = id, figures: usual } = play.content.features.get(id) ?? {};
      tell(play, words`${who}’s ${name} is edited. ${usual?.[figure]?.label ?? figure}: ${value}.`);
      changeSheet(play, who, { figures: { ...figures, [id]: { ...figures[id], [figure]: value } } });
    },
  },

  'roll-initiative': {
    check: (who) => unless(!isFighting(who), `${who.name} rolled initiative on joining the fight.`),
    run: (play, who) => void rollCheck(play, who, INITIATIVE, undefined, words`${who} rolls initiative`),
  },

  'spend-hit-die': {
    cost: 'free',
    check: (who) =>
      unless(!isFighting(who), 'In a fight, Hit Dice are spent on a Second Wind.') ??
      unless(hitDiceLeft(who) > 0, `${who.name} has no Hit Dice left.`) ??
      unless(who.now.hp < maxHpOf(who), `${who.name} is unhurt.`),
    run(play, who) {
      tell(play, words`${who} spends a Hit Die, as part of a short rest.`);
      spendHitDice(play, who, 1);
    },
  },
};

function countedFeature(who: Combatant, id: Id): { name: string; most: number } {
  const feature = who.world.content.features.get(id);
  const counted = required(feature?.uses && feature, 'That has no uses to count.');
  return { name: counted.name, most: mostUses(who, counted) };
}

export const adjustingRules: GmRules<'adjust' | 'set-uses'> = {
  adjust: {
    check: (world, command) => cannotRewrite(combatant(world, command.target), 'adjustments', command),
    run: (play, command) => rewrite(play, combatant(play, command.target), 'adjustments', command),
  },

  'set-uses': {
    check(world, { target, feature, left }) {
      const { name, most } = countedFeature(combatant(world, target), feature);
      return unless(left <= most, `${name} goes up to ${most}.`);
    },
    run(play, { target, feature, left }) {
      const who = combatant(play, target);
      const { name, most } = countedFeature(who, feature);
      play.change(who, (it) =>
        left < most ? Object.assign(it.used, { [feature]: most - left }) : delete it.used[feature],
      );
      tellFigures(play, who, words`The GM sets ${who}’s ${name} to ${left} of ${most}.`);
    },
  },
};
