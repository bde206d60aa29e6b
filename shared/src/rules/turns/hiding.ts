import { has, hasKnack } from '../../engine/features/hooks.ts';
import type { Modifier } from '../../engine/modifiers.ts';
import { tell, veiled, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, effectOn, everyoneIn, isOfParty } from '../../engine/world.ts';
import type { Id } from '../../model/index.ts';
import { noticeDevices } from '../areas/devices.ts';
import { addEffect, removeEffects } from '../creatures/effects.ts';
import { passiveCheck, rollCheck, skillCheck } from '../rolls/checks.ts';
import { type CreatureRules, unless } from '../rule.ts';
import { seesPlace, visibilityOf } from '../sight/sight.ts';
import { battlefieldOf } from '../space/battlefield.ts';
import { areAllies, livingIn, opponentsOf, spaceOf, stanceOf } from '../space/scene.ts';
import { vehicleOf } from '../vehicles/crew.ts';
import { isTurnOf } from './encounter.ts';

/** In good light, with less than three-quarters of it behind something. */
const isInPlainView = (who: Combatant, viewer: Combatant): boolean =>
  seesPlace(viewer, stanceOf(who)) &&
  visibilityOf(viewer, spaceOf(who)) === 'good' &&
  battlefieldOf(viewer).isInTheOpen(viewer, stanceOf(who));

const watcherOf = (who: Combatant): Combatant | undefined =>
  opponentsOf(who).find((viewer) => isInPlainView(who, viewer));

export function reveal(play: Play, who: Combatant): void {
  const vehicle = vehicleOf(who);
  if (vehicle) reveal(play, vehicle);
  if (!who.now.hidden) return;
  play.change(who, (it) => Object.assign(it, { hidden: false }));
  removeEffects(play, who, 'hiding');
  tell(play, words`${who} is revealed.`);
}

/** Those who took the Hide action are found once in plain view. Those whom the GM hid stay hidden. */
export function noticeHider(play: Play, who: Combatant): void {
  if (has(who, 'hiding') && watcherOf(who)) reveal(play, who);
}

export function noticeHiders(play: Play, scene: Id): void {
  for (const who of everyoneIn(play, scene, ({ hidden, status }) => hidden && status !== 'dead'))
    if (!isTurnOf(who) || !hasKnack(who, 'hidesOnTheMove')) noticeHider(play, who);
}

export function hide(play: Play, who: Combatant, extra: readonly Modifier[] = []): void {
  const { total } = rollCheck(play, who, skillCheck('stealth', 'hide'), undefined, words`${who} hides`, extra);
  const finder = opponentsOf(who).find(
    (viewer) =>
      seesPlace(viewer, stanceOf(who)) &&
      passiveCheck(viewer, 'perception', { sense: 'sight', subjects: [who] }) > total,
  );
  if (finder) {
    const foiled = words`${finder} keeps track of ${who}.`;
    tell(play, foiled, isOfParty(who) && !play.knows(finder) ? veiled(play, foiled) : foiled);
    return;
  }
  play.change(who, (it) => Object.assign(it, { hidden: true }));
  addEffect(play, who, { feature: 'hiding', amount: total });
}

const SEARCH_FEET = 30;

export const hidingRules: CreatureRules<'hide' | 'search'> = {
  hide: {
    cost: 'action',
    check: (who) =>
      unless(!who.now.hidden, `${who.name} is already hidden.`) ??
      unless(!watcherOf(who), `${watcherOf(who)?.name} can plainly see ${who.name}.`),
    run: (play, who) => hide(play, who),
  },

  search: {
    cost: 'action',
    run(play, who, { skill = 'perception' }) {
      const subjects = livingIn(play, who.now.scene).filter((other) => other.now.hidden && !areAllies(who, other));
      const roll = rollCheck(
        play,
        who,
        { ...skillCheck(skill, 'search'), subjects },
        undefined,
        words`${who} searches`,
      );
      noticeDevices(play, who, roll.total, SEARCH_FEET, true);
      for (const other of subjects) {
        const stealth = effectOn(other, 'hiding')?.amount;
        if (stealth === undefined)
          tell(play, words`${other} is hidden by the GM, who decides whether ${roll.total} finds them.`, null);
        else if (roll.total > stealth) reveal(play, other);
      }
    },
  },
};
