import type { Check } from '../../engine/features/facts.ts';
import { has } from '../../engine/features/hooks.ts';
import { tell, words } from '../../engine/narration.ts';
import type { Play } from '../../engine/play.ts';
import { type Combatant, combatant, required } from '../../engine/world.ts';
import { ABILITY_NAMES, type Bonds, ESCAPE_SKILLS, type Kit, SKILL_ABILITIES, titleOf } from '../../model/index.ts';
import { endEffects, inflict } from '../creatures/effects.ts';
import { grappledBy } from '../creatures/grapples.ts';
import { type Carried, carriedBy, findIn, weaponsOf } from '../gear/gear.ts';
import { checkBonus, rollCheck, skillCheck } from '../rolls/checks.ts';
import { type CreatureRules, type Refusal, unless } from '../rule.ts';
import { outOfReach } from '../space/cover.ts';
import { areAllies, cannotPick } from '../space/scene.ts';
import { reveal } from '../turns/hiding.ts';
import { overpower } from './special-attacks.ts';

type EscapeSkill = (typeof ESCAPE_SKILLS)[number];

export const bondsOn = (who: Combatant): Bonds | undefined => who.now.effects.find(({ bonds }) => bonds)?.bonds;

export const restraintsOf = (who: Combatant): Carried<Kit>[] =>
  carriedBy(who).filter((it): it is Carried<Kit> => it.item.is === 'kit' && !!it.item.bonds && !it.item.trap);

export const bind = (play: Play, who: Combatant, bonds: Bonds): void =>
  inflict(play, who, { feature: 'restrained', cause: bonds.name, bonds });

const checkToUndo = (bound: Combatant, skill: EscapeSkill): Check =>
  bondsOn(bound)?.unskilled ? { ability: SKILL_ABILITIES[skill] } : skillCheck(skill);

export const nameOfWayOut = (bound: Combatant, skill: EscapeSkill): string =>
  bondsOn(bound)?.unskilled ? ABILITY_NAMES[SKILL_ABILITIES[skill]] : titleOf(skill);

/** Each way for one creature to undo another's bonds, or its own, the likeliest first. Only the wearer can slip them. */
export function waysOut(who: Combatant, bound = who): { skill: EscapeSkill; dc: number; bonus: number }[] {
  const dcs = bondsOn(bound)?.dcs ?? {};
  return ESCAPE_SKILLS.filter((skill) => who === bound || skill !== 'sleight-of-hand')
    .flatMap((skill) => {
      const dc = dcs[skill];
      return dc ? [{ skill, dc, bonus: checkBonus(who, checkToUndo(bound, skill)) }] : [];
    })
    .sort((a, b) => a.dc - a.bonus - (b.dc - b.bonus));
}

export const cannotSlip = (who: Combatant, skill?: EscapeSkill): Refusal =>
  unless(bondsOn(who), `${who.name} is not bound.`) ??
  unless(
    waysOut(who).some((way) => !skill || way.skill === skill),
    `That is no way out of the ${bondsOn(who)?.name}.`,
  );

const unbind = (play: Play, who: Combatant): void => endEffects(play, who, ({ bonds }) => !!bonds);

export function workAtBonds(play: Play, who: Combatant, bound: Combatant, chosen?: EscapeSkill): void {
  const { skill, dc } = required(
    waysOut(who, bound).find((way) => !chosen || way.skill === chosen),
    'No check undoes those bonds that way.',
  );
  const title = words`${who} works at the ${bondsOn(bound)?.name ?? 'bonds'} (${nameOfWayOut(bound, skill)})`;
  if (
    rollCheck(play, who, { ...checkToUndo(bound, skill), ...(who === bound && { against: 'restrained' }) }, dc, title)
      .success
  )
    unbind(play, bound);
}

/** It has a blade for them, or the same kind of restraint and so the key. */
const undoesAtOnce = (who: Combatant, bonds: Bonds): boolean =>
  restraintsOf(who).some(({ item }) => item.bonds?.name === bonds.name) ||
  (!!bonds.cuttable && weaponsOf(who).some(({ item }) => item.kind === 'melee' && item.damageType === 'slashing'));

const submits = (who: Combatant, target: Combatant): boolean => areAllies(who, target) || has(target, 'incapacitated');

const cannotHandle = (who: Combatant, target: Combatant): Refusal => cannotPick(who, target) ?? outOfReach(who, target);

export const restraintRules: CreatureRules<'restrain' | 'untie'> = {
  restrain: {
    cost: 'action',
    check(who, command) {
      const target = combatant(who.world, command.target);
      findIn(who, restraintsOf(who), command.with);
      return (
        cannotHandle(who, target) ??
        unless(!bondsOn(target), `${target.name} is already bound.`) ??
        unless(
          submits(who, target) || grappledBy(who).includes(target),
          `Grapple ${target.name} first, unless they give in.`,
        )
      );
    },
    run(play, who, command) {
      const target = combatant(play, command.target);
      const bonds = required(findIn(who, restraintsOf(who), command.with).item.bonds, 'That binds nobody.');
      const isStruggling = !submits(who, target) && grappledBy(who).includes(target);
      reveal(play, who);
      if (!isStruggling) tell(play, words`${who} binds ${target}.`);
      else if (!overpower(play, words`${who} tries to bind ${target}`, who, target)) return;
      bind(play, target, bonds);
    },
  },

  untie: {
    cost: 'action',
    check(who, command) {
      const target = combatant(who.world, command.target);
      const bonds = bondsOn(target);
      return (
        cannotHandle(who, target) ??
        (bonds
          ? unless(
              undoesAtOnce(who, bonds) || waysOut(who, target).length > 0,
              `${who.name} has no way to undo the ${bonds.name}.`,
            )
          : `${target.name} is not bound.`)
      );
    },
    run(play, who, command) {
      const target = combatant(play, command.target);
      if (!undoesAtOnce(who, required(bondsOn(target), `${target.name} is not bound.`))) {
        workAtBonds(play, who, target);
        return;
      }
      tell(play, words`${who} frees ${target}.`);
      unbind(play, target);
    },
  },
};
